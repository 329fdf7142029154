"""What each column of a table holds, by its header or else by its contents."""

import re
from dataclasses import dataclass
from functools import cached_property

from game.core.lists.choices import Role
from game.core.lists.reader.clues import (
    GLOSS,
    PART_OF_SPEECH,
    PRONUNCIATION,
    has_little_word,
    is_foreign,
    is_one_word,
    is_term,
    most,
    reads_as_meaning,
)
from game.core.lists.reader.names import ENGLISH, kind_named
from game.core.lists.reader.table import MOST_COLUMNS, SAMPLE, Table, quoted
from game.core.lists.sheets import Row

_NO_TEXT = re.compile(  # A label, a pronunciation, a number or an id, an address or a file.
    rf"{PART_OF_SPEECH}|(?![A-Za-z]+ ?[(\[/])(?:{PRONUNCIATION})|[英美] ?[\[/].*|"
    r"[\W\d]*|(?=.*\d)[!-~]*|\(?[a-z]\W?|http\S+"
    r"|\S+\.(?:jpe?g|png|gif|mp3|wav|ogg)|(?i:true|false)"
)
_VAGUE = ("context", "usage")  # Such a column holds labels, if its cells come again and again.
_TYPED = ("dash", "hyphen", "space", "line", "none")  # These leave a line in at most three cells.


@dataclass(frozen=True, eq=False)
class Column:
    at: int
    name: str
    cells: list[str]  # Of a sample of the rows, with the empty ones.

    @cached_property
    def kind(self) -> str:
        return kind_named(self.name)

    @cached_property
    def filled(self) -> list[str]:
        return [*filter(None, self.cells)]

    @cached_property
    def is_varied(self) -> bool:
        return len({*self.filled}) * 2 > len(self.filled)

    @cached_property
    def is_free(self) -> bool:
        """Whether it holds text, and no header says what that is."""
        is_text = most(not _NO_TEXT.fullmatch(cell) for cell in self.filled)
        return is_text and self.kind in ("", "language")

    @cached_property
    def holds_words(self) -> bool:
        singles, terms = (sum(map(test, self.filled)) for test in (is_one_word, is_term))
        return self.is_varied and (singles * 3 > len(self.cells) or terms * 2 > len(self.cells))

    @cached_property
    def holds_synonyms(self) -> bool:
        return most(all(map(is_one_word, cell.split(", "))) for cell in self.filled)

    def uses(self, words: "Column") -> bool:
        pairs = zip(words.cells, self.cells, strict=True)
        return most(word[:-1].lower() in it.lower() or "___" in it for word, it in pairs if it)


def align(table: Table) -> None:
    """Moves the cells that stand outside their columns."""
    if table.names:
        _close_up(table)
        return
    if table.divider == "gap":  # A line may or may not have a gap after its pronunciation.
        table.rows = [Row(line, _without_sounds(cells)) for line, cells, _ in table.rows]
    counts = {sum(map(bool, row.cells)) for row in table.rows} - {0, 1}
    if table.divider == "tab" and len(counts) == 1:  # Tabs are typed in runs, to line things up.
        table.rows = [Row(line, tuple(filter(None, cells))) for line, cells, _ in table.rows]
    if most(len(it.cells) == 4 and kind_named(it.cells[1]) == "language" for it in table.rows):
        table.names = ("Language", "Language", "Word", "Translation")
        table.rows = [*map(_english_first, table.rows)]


def _close_up(table: Table) -> None:
    """Columns may be lined up by runs of tabs, even under a header."""
    names, rows = tuple(filter(None, table.names)), table.rows
    closed = [Row(row.line, tuple(filter(None, row.cells))) for row in rows]
    is_ragged = len({len(row.cells) for row in rows}) > 2 or "" in table.names
    if table.divider == "tab" and is_ragged and {len(it.cells) for it in closed} == {len(names)}:
        table.names, table.rows = names, closed


def _without_sounds(cells: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(cell for cell in cells if not re.fullmatch(r"/[^/]*/|\[[^]]*\]", cell))


def _english_first(row: Row) -> Row:
    """Google Translate saves two languages and two phrases, whichever way they were looked up."""
    cells = row.cells
    if len(cells) == 4 and re.fullmatch(ENGLISH, cells[1].lower()):
        return Row(row.line, (cells[1], cells[0], cells[3], cells[2]))
    return row


def guess_roles(table: Table) -> tuple[Role, ...]:
    columns = _columns(table)
    word = _word_column(columns, table)
    roles = _named_roles(columns, word) if table.names else _unnamed_roles(columns, word, table)
    for column in _other_meanings(columns, roles)[:1]:
        sample = quoted(column.name or column.filled[0])
        table.doubts.append(
            f"Column {column.at + 1}, {sample}, is ignored, but may be the meaning."
        )
    return tuple(roles.get(column.at, "ignored") for column in columns)


def _other_meanings(columns: list[Column], roles: dict[int, Role]) -> list[Column]:
    """Unless a header names the meanings, any unused column of text could hold them.

    Synonyms are no rival to definitions, and what follows the examples is their translation.
    """
    meanings = [column for column in columns if roles.get(column.at) == "meaning"]
    if any(it.filled and it.kind in ("meaning", "language") for it in meanings):
        return []
    unused = (it for it in columns if it.at not in roles and it.is_free and it.is_varied)
    if any(most(map(has_little_word, it.filled)) for it in meanings):
        unused = (it for it in unused if not it.holds_synonyms)
    return [it for it in unused if not meanings or roles.get(it.at - 1) != "example"]


def _columns(table: Table) -> list[Column]:
    width = min(len(table.names) or max([1, *(len(it.cells) for it in table.rows)]), MOST_COLUMNS)
    names, *rows = (
        (*cells, *[""] * width)
        for cells in (
            table.names,
            *(it.cells for it in table.rows[:: len(table.rows) // SAMPLE + 1]),
        )
    )
    return [Column(at, names[at], [row[at][:400] for row in rows]) for at in range(width)]


def _of_kind(columns: list[Column], kind: str) -> list[Column]:
    return [column for column in columns if column.kind == kind]


def _word_column(columns: list[Column], table: Table) -> Column:
    """Of "Term,Word", one is the school's term, so the contents decide even among named columns."""
    named = _of_kind(columns, "word") or [*filter(_is_named_english, columns)]
    named.sort(key=lambda column: column.name.lower() != "word")
    clozes = [it for it in columns if most("{{c" in cell for cell in it.filled)]
    options = named or clozes or _latin_columns(columns, table) or columns[:1]
    word = next((column for column in options if column.holds_words), options[0])
    if not named and word is not options[0] and options[0].is_varied:
        table.doubts.append(f"The words are taken from column {word.at + 1}.")
    return word


def _is_named_english(column: Column) -> bool:
    return bool(re.fullmatch(f"{ENGLISH}|eng?|英文", column.name.lower()))


def _latin_columns(columns: list[Column], table: Table) -> list[Column]:
    latin = [it for it in columns if it.is_free and not most(map(is_foreign, it.filled))]
    return latin[:1] if table.divider in _TYPED else latin


def _named_roles(columns: list[Column], word: Column) -> dict[int, Role]:
    """Under "Word,Meaning,Word,Meaning", each word column leads a block."""
    name = word.name.rstrip(" 0123456789")
    words = [it for it in columns if name and it.name.rstrip(" 0123456789") == name] or [word]
    rest = _by_likeness_to_meanings([it for it in columns if it.is_varied], word)
    rest += _in_other_languages(columns, words)
    meanings = _named_meanings(columns, word, rest)[: len(words)]
    named = [
        it for it in _of_kind(columns, "example") if it.is_varied or it.name.lower() not in _VAGUE
    ]
    examples = named or _examples(rest, word, meanings)
    groups = [it for it in _of_kind(columns, "group") if _makes_groups(it)]
    return _roles(words, meanings, examples[: len(words)], groups[:1])


def _in_other_languages(columns: list[Column], words: list[Column]) -> list[Column]:
    """Under "Słowo;Word", both names mean the same."""
    return [it for it in _of_kind(columns, "word") if it not in words and it.is_varied]


def _named_meanings(columns: list[Column], word: Column, rest: list[Column]) -> list[Column]:
    named = [it for it in _of_kind(columns, "meaning") if it.filled]
    languages = [it for it in rest if it.kind == "language" and not it.uses(word)]
    return named or languages or _of_kind(columns, "hint") or _of_kind(columns, "meaning") or rest


def _makes_groups(column: Column) -> bool:
    """A column of topics that are all different groups nothing."""
    is_coarse = len({*column.filled}) * 2 <= len(column.cells)
    return bool(column.filled) and (is_coarse or column.name.lower() == "group")


def _unnamed_roles(columns: list[Column], word: Column, table: Table) -> dict[int, Role]:
    if table.divider in _TYPED:
        return {2: "example", 0 if word.at else 1: "meaning", word.at: "word"}
    if typed := _typed_meaning(columns, word, table):
        examples = _examples(typed, word, typed[:1])[:1]
        return _roles([word], [it for it in typed if it not in examples], examples, [])
    if blocks := _two_blocks([column for column in columns if column.is_free]):
        return blocks
    rest = _by_likeness_to_meanings([it for it in columns if _may_explain(it, word)], word)
    rest = rest or [it for it in columns if most(re.match(GLOSS, cell) for cell in it.filled)]
    return _roles([word], rest[:1], _examples(rest, word, rest[:1])[:1], [])


def _typed_meaning(columns: list[Column], word: Column, table: Table) -> list[Column]:
    """Where commas were typed by hand, all that follows the word is its meaning."""
    is_typed = table.divider in ("comma", "semicolon") and not table.is_tight
    return [column for column in columns[word.at + 1 :] if is_typed and column.is_free]


def _may_explain(column: Column, word: Column) -> bool:
    return column.is_varied or column.at > word.at


def _two_blocks(free: list[Column]) -> dict[int, Role]:
    """Words and meanings may stand twice side by side, in either order."""
    if len(free) != 4 or free[3].at != free[0].at + 3:
        return {}
    are_foreign = [most(map(is_foreign, column.filled)) for column in free]
    if are_foreign == [True, False] * 2 and not free[3].uses(free[1]):
        return _roles(free[1::2], free[::2], [], [])
    is_explained = most(map(reads_as_meaning, free[3].filled)) and not free[3].uses(free[0])
    return _roles(free[::2], free[1::2], [], []) if free[2].holds_words and is_explained else {}


def _by_likeness_to_meanings(columns: list[Column], word: Column) -> list[Column]:
    def unlikeness(column: Column) -> tuple[bool, ...]:
        is_sparse = len(column.filled) * 4 < len(word.filled) * 3
        is_terse = not most(" " in cell or is_foreign(cell) for cell in column.filled)
        return column.uses(word), not column.is_varied, is_sparse, column.at < word.at, is_terse

    return sorted((it for it in columns if it.is_free and it is not word), key=unlikeness)


def _examples(rest: list[Column], word: Column, meanings: list[Column]) -> list[Column]:
    """A column of single words holds forms of the word, however like it they are."""
    phrases = (it for it in rest if most(" " in cell for cell in it.filled))
    return [column for column in phrases if column.uses(word) and column not in meanings]


def _roles(
    words: list[Column], meanings: list[Column], examples: list[Column], groups: list[Column]
) -> dict[int, Role]:
    by_role: dict[Role, list[Column]] = {
        "group": groups,
        "example": examples,
        "meaning": meanings,
        "word": words,
    }
    return {column.at: role for role, columns in by_role.items() for column in columns}
