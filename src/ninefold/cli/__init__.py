"""The `ninefold` command: it parses a request, calls the library and formats the answer.

`main` finds a module in `commands`, which takes its shared `options` and reads its `inputs`. One
that answers puzzles defines a task, and `batches` runs that to the screen or to a file. `reports`,
`board`, `charts` and `book` make the text.

Private: only the names in `ninefold.__all__` are promised.
"""
