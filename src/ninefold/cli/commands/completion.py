import click
from click.shell_completion import BashComplete, FishComplete, ZshComplete

from ninefold.cli import options
from ninefold.cli.output import show

_SHELLS = {shell.name: shell for shell in (BashComplete, ZshComplete, FishComplete)}


@options.command()
@click.argument("shell", type=click.Choice(list(_SHELLS)))
@click.pass_context
def command(context: click.Context, shell: str) -> None:
    """Print the script that completes commands and techniques.

    \b
    Examples:
      eval "$(ninefold completion bash)"    # in ~/.bashrc
      eval "$(ninefold completion zsh)"     # in ~/.zshrc
      ninefold completion fish | source     # in ~/.config/fish/config.fish
    """
    root = context.find_root().command
    show(_SHELLS[shell](root, {}, "ninefold", "_NINEFOLD_COMPLETE").source())
