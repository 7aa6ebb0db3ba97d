"""lz-string in its base64 flavour: the LZW compression that f-puzzles and SudokuPad use."""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any
from urllib.parse import unquote

from ninefold.errors import InputError
from ninefold.formats.limits import MAX_UNPACKED
from ninefold.formats.links.payloads import damaged, parse_json, payload_at, too_large

_ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
_TO_BITS = str.maketrans({letter: f"{value:06b}" for value, letter in enumerate(_ALPHABET)})
_BYTE, _WIDE, _END = range(3)
"""The three codes that are not phrases: a new 8-bit or 16-bit character, and the end."""


def unpack(text: str, parse: Callable[[str], Any] = parse_json) -> Any:
    """The JSON that `text` starts with. Forms turn + into a space, so spaces are taken too:
    the data marks its own end, and any words after it are never reached."""
    # A redirect, such as YouTube's, escapes a link once more.
    payload = payload_at("A-Za-z0-9+/ ", unquote(text))
    try:
        return parse(decompress(payload.replace(" ", "+")))
    except InputError:
        # Some chat programs fold // into /, and a one-line field turns line breaks into spaces.
        for mended in (re.sub("(?<!/)/(?!/)", "//", payload), payload.replace(" ", "")):
            with suppress(InputError):
                if mended != payload:
                    return parse(decompress(mended.replace(" ", "+")))
        raise


def decompress(payload: str) -> str:
    """
    >>> decompress("N4IghiBcCMC+Q")
    '{"a":1}'
    """
    bits = payload.translate(_TO_BITS)
    done = 0

    def number(width: int) -> int:
        nonlocal done
        done += width
        if done > len(bits):
            raise damaged()
        return int(bits[done - width : done][::-1], 2)

    phrases = ["", "", ""]
    output: list[str] = []
    size = 0
    while (code := number(len(phrases).bit_length())) != _END:
        if code in (_BYTE, _WIDE):
            phrases.append(phrase := chr(number(8 if code == _BYTE else 16)))
        elif code < len(phrases):
            phrase = phrases[code]
        elif code == len(phrases) and output:
            phrase = output[-1] + output[-1][0]
        else:
            raise damaged()
        if output:
            phrases.append(output[-1] + phrase[0])
        output.append(phrase)
        size += len(phrase)
        if size > MAX_UNPACKED:
            raise too_large(MAX_UNPACKED)
    return "".join(output)


def compress(text: str) -> str:
    """For ASCII text, which is all that we write.

    >>> compress("[1,1,1,1,1,1]")
    'NoRgNOkRC6Q='
    """
    codes: dict[str, int] = {}
    unsent = set()
    known = 3  # the length of the reader's list of phrases, which sets the width of a code
    bits: list[str] = []
    phrase = ""
    for character in [*text, None]:
        if character and character not in codes:
            codes[character] = len(codes) + 3
            unsent.add(character)
        if character and phrase + character in codes:
            phrase += character
        elif phrase:
            code = _lowest_first(_BYTE if phrase in unsent else codes[phrase], known.bit_length())
            known += bool(bits) + (phrase in unsent)
            bits.append(code + _lowest_first(ord(phrase), 8) if phrase in unsent else code)
            unsent.discard(phrase)
            if character:
                codes[phrase + character] = len(codes) + 3
                phrase = character
    stream = "".join(bits) + _lowest_first(_END, known.bit_length())
    stream += "0" * (6 - len(stream) % 6)
    payload = "".join(_ALPHABET[int(stream[at : at + 6], 2)] for at in range(0, len(stream), 6))
    return payload + "=" * (-len(payload) % 4)


def _lowest_first(number: int, width: int) -> str:
    return f"{number:0{width}b}"[::-1]
