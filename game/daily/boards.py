"""All that a page may show of a puzzle. Templates get this, and never the puzzle."""

from dataclasses import dataclass

from game.daily.puzzles import CLUE_ROUNDS, Move, Outcome, Progress, Puzzle
from game.engine.words import Word

# They tell how each clue round went, and nothing of who or what.
MARKS = {
    Outcome.LISTENED: "👂",
    Outcome.WRONGED: "❌",
    Outcome.CAUGHT: "🎭",
    Outcome.MISSED: "❌",
    Outcome.MISLED: "❌",
    Outcome.SOLVED: "✅",
    Outcome.GAVE_UP: "🏳️",
}


@dataclass(frozen=True, slots=True)
class Row:
    name: str
    face: int
    clues: tuple[str, ...]
    mood: str
    is_cleared: bool
    is_unmasked: bool


@dataclass(frozen=True, slots=True)
class Answer:
    word: Word
    other_word: Word


@dataclass(frozen=True, slots=True)
class Board:
    progress: Progress
    rows: tuple[Row, ...]
    answer: Answer | None

    @property
    def last_move(self) -> Move | None:
        return self.progress.moves[-1] if self.progress.moves else None

    @property
    def imposter(self) -> Row | None:
        return next((row for row in self.rows if row.is_unmasked), None)

    @property
    def wrong_guesses(self) -> list[str]:
        moves = self.progress.moves
        return [move.guess for move in moves if move.guess and move.outcome is not Outcome.SOLVED]

    @property
    def score(self) -> str:
        return f"{self.progress.clue_round if self.progress.is_solved else 'X'}/{CLUE_ROUNDS}"

    @property
    def marks(self) -> list[str]:
        """One text for each clue round that has been played."""
        moves = self.progress.moves
        return "".join(MARKS[move.outcome] + " " * move.ends_clue_round for move in moves).split()


def board_of(puzzle: Puzzle, progress: Progress) -> Board:
    heard = CLUE_ROUNDS if progress.is_over else progress.clue_round
    unmasked = puzzle.imposter if progress.has_caught or progress.is_over else None
    rows = tuple(
        Row(
            suspect.name,
            suspect.face,
            suspect.clues[:heard],
            _mood(progress, is_cleared=seat in progress.cleared, is_unmasked=seat == unmasked),
            is_cleared=seat in progress.cleared,
            is_unmasked=seat == unmasked,
        )
        for seat, suspect in enumerate(puzzle.suspects)
    )
    answer = Answer(puzzle.word, puzzle.other_word) if progress.is_over else None
    return Board(progress, rows, answer)


def _mood(progress: Progress, *, is_cleared: bool, is_unmasked: bool) -> str:
    if is_unmasked:
        return "caught" if progress.has_caught else "triumphant"
    if progress.is_solved:
        return "triumphant"
    if is_cleared or (progress.is_over and not progress.has_caught):
        return "wronged"
    return "" if progress.has_caught else "speaking"
