"""What each column of a table holds, by its header or else by its contents."""

import re
from collections.abc import Iterator

from game.core.lists.reader import clues
from game.core.lists.reader.clues import is_prose, is_term, kind_named, most
from game.core.lists.reader.table import DELIMITERS, MOST_COLUMNS, SAMPLE, Role, Table
from game.core.lists.sheets import Row

_NO_TEXT = re.compile(  # A label, a pronunciation, a number or an id, an address or a file.
    rf"{clues.PART_OF_SPEECH}|(?!\w+ ?[(\[/])(?:{clues.PRONUNCIATION})|"
    r"[\W\d]*|(?=.*\d)[!-~]*|\(?[a-z]\W?|http\S+"
    r"|\S+\.(?:jpe?g|png|gif|mp3|wav|ogg)|(?i:true|false)"
)


def align(table: Table) -> None:
    """In a table with no header, moves the cells that stand outside their columns."""
    rows = [] if table.names else table.rows
    # Tabs are also typed in runs, to line things up.
    if table.divider == "tab" and len({sum(map(bool, row.cells)) for row in rows} - {0, 1}) == 1:
        table.rows = [Row(line, tuple(filter(None, cells))) for line, cells, _ in rows]
    # Google Translate saves two languages and two phrases, in whichever way they were looked up.
    if most(len(it.cells) == 4 and kind_named(it.cells[1]) == "language" for it in rows[:SAMPLE]):
        table.names = ("Language", "Language", "Word", "Translation")
        for at, (line, cells, _) in enumerate(table.rows):
            if len(cells) == 4 and re.fullmatch(clues.ENGLISH, cells[1].lower()):
                table.rows[at] = Row(line, (cells[1], cells[0], cells[3], cells[2]))


def guess_roles(table: Table) -> tuple[Role, ...]:
    width = min(len(table.names) or max([1, *(len(it.cells) for it in table.rows)]), MOST_COLUMNS)
    grid = [(*it.cells, *[""] * width) for it in table.rows[:: len(table.rows) // SAMPLE + 1]]
    columns = [[row[at][:400] for row in grid if row[at]] for at in range(width)]
    kinds = [*map(kind_named, table.names), *[""] * width][:width]
    is_varied = [len({*column}) * 2 > len(column) for column in columns]
    is_text = [most(not _NO_TEXT.fullmatch(cell) for cell in column) for column in columns]
    free = [at for at in range(width) if is_text[at] and kinds[at] in ("", "language")]
    is_typed = table.divider not in (*DELIMITERS, "gap", "")

    def named(kind: str) -> list[int]:
        return [at for at in range(width) if kinds[at] == kind]

    def holds_words(at: int) -> bool:
        singles, terms = (sum(map(test, columns[at])) for test in (clues.is_one_word, is_term))
        return is_varied[at] and (singles * 3 > len(grid) or terms * 2 > len(grid))

    def uses_word(at: int) -> bool:
        return most(row[word][:-1].lower() in row[at].lower() for row in grid if row[at])

    # Of "Term,Word", one is the school's term. "Word,Meaning,Word,Meaning" is two blocks.
    latin = [at for at in free if not most(map(clues.is_foreign, columns[at]))]
    options = named("word") or (latin[:1] if is_typed else latin) or [0]
    word = next(filter(holds_words, options), options[0])
    if not named("word") and word != options[0] and is_varied[options[0]]:
        table.doubts.append(f"The words are taken from column {word + 1}.")
    words = [at for at in named("word") if table.names[at] == table.names[word]] or [word]
    rest = [at for at in free if at != word and (is_varied[at] or (at > word and not table.names))]
    rest.sort(key=lambda at: (at < word, not most(" " in cell for cell in columns[at])))
    rest.sort(key=lambda at: (uses_word(at), not is_varied[at]))
    meanings = (named("meaning") or named("hint") or rest)[: len(words)]
    examples = named("example") or [at for at in rest if uses_word(at) and at not in meanings]
    if is_typed and not table.names:
        meanings, examples = [0 if word else 1], [2]
    elif table.divider in ("comma", "semicolon") and not (table.is_tight or table.names):
        meanings, examples = [at for at in free if at > word] or meanings, []
    elif free == [0, 1, 2, 3] and holds_words(2) and most(map(is_prose, columns[3])) > uses_word(3):
        words, meanings, examples = [0, 2], [1, 3], []
    roles: dict[int, Role] = dict.fromkeys(examples[: len(words)], "example")
    roles |= dict.fromkeys(meanings, "meaning")
    roles |= dict.fromkeys(words, "word")
    if not table.names and (unused := [at for at in free if at not in roles and is_varied[at]]):
        table.doubts.append(f"Column {unused[0] + 1} holds text, and is ignored.")
    return tuple(roles.get(at, "ignored") for at in range(width))


def entries_in(table: Table, roles: tuple[Role, ...]) -> Iterator[tuple[int, str, str, str]]:
    """Each line's word, meaning and example. Several word columns each lead a block of columns."""
    words = [at for at, role in enumerate(roles) if role == "word"]
    blocks = [*zip([0, *words[1:]], [*words[1:], len(roles)], words, strict=False)]
    glue = ", " if table.divider == "comma" else "; "
    for line, cells, _ in table.rows:
        if "meaning" in roles and len(cells) > len(roles):  # A delimiter was left unquoted.
            end = (first := roles.index("meaning")) + len(cells) - len(roles) + 1
            cells = (*cells[:first], glue.join(filter(None, cells[first:end])), *cells[end:])
        cells += ("",) * len(roles)
        for start, end, word in blocks:
            meaning, example = (
                glue.join(cells[at] for at in range(start, end) if roles[at] == role and cells[at])
                for role in ("meaning", "example")
            )
            if cells[word]:
                yield line, cells[word], meaning, example
            elif any(cells[start:end]):
                yield line, "", " ".join(cells[start:end]), ""
