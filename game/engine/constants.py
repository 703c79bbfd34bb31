"""Every number in the rules. The help pages quote these."""

MIN_PLAYERS = 3
MAX_PLAYERS_ON_ONE_PHONE = 20
MAX_PLAYERS_IN_ROOM = 15
MAX_PLAYERS_IN_LARGE_ROOM = 30
MAX_COMPUTERS = 9
# Computers fill a table that is short of players up to this many.
FILLED_TABLE = 5
MAX_VOTES_ALONE = 3
FACES = 30
MAX_NAME_LENGTH = 20
# A name's length is counted as people see it, and one emoji can take this many code points.
MAX_CODE_POINTS_IN_CHARACTER = 10

TWO_IMPOSTERS_FROM = 8
TWO_IMPOSTERS_FROM_IN_RULEBOOK = 7
THREE_IMPOSTERS_FROM = 13

MAX_NEW_DEALS_IN_A_ROW = 2
MAX_WORDS_IN_CLUE = 3
TURN_SECONDS = (15, 30, 60)
# Four clue rounds of the largest room.
MAX_STROKES = 150

DISCUSSION_MINUTES = (1, 2, 3, 5)
EXTRA_SECONDS = 30
MAX_TIMER_SECONDS = 3600

CLOSE_VOTE_AFTER_SECONDS = 20
VOTE_LIMITS = (1, 2, 3, 4, 5)
# Ties can go on for ever, but a stored round cannot grow for ever.
MAX_CLUE_ROUNDS = 50

PASS_LAST_CHANCE_AFTER_SECONDS = 30
MAX_GUESS_LENGTH = 60

POINTS_FOR_CATCH = 1
POINTS_FOR_ESCAPE = 2
POINTS_FOR_GUESS = 1
# Only in a solo run.
POINTS_FOR_BALLOT = 1
MATCH_LENGTHS = (3, 5, 10)
MAX_ADDED_PAIRS = 30
ADDED_PAIR_DEALT_WITHIN = 5
# With more losers' pairs waiting, each would come in its last round, for all to foresee.
MOST_PAIRS_WAITING = 3

PIN_DIGITS = 4
PIN_TRIES = 5
PIN_LOCK_SECONDS = 30
# In strict mode a phone that was put down unlocked asks for the PIN again after this long.
UNLOCKED_SECONDS = 60

REMEMBERED_COMMAND_IDS = 32
