"""Every number in a room's rules. docs/reference.md quotes the limits among them."""

TAKE_OVER_AFTER_SECONDS = 60
# A teacher's phone sleeps while the class plays.
TAKE_OVER_FROM_SITTING_OUT_SECONDS = 10 * 60
IDLE_HOST_SECONDS = 3 * 60
MAX_FORMER_HOSTS = 10
LOBBY_SEAT_KEPT_SECONDS = 10 * 60
CLAIM_SECONDS = 3 * 60
MAX_CLAIMS_PER_SEAT = 3
# The wait after a room's first refused claim, its second, and so on.
CLAIM_WAITS_SECONDS = (15, 30, 60, 120, 300, 600)
# After so many refusals, even a browser that was never refused waits: cookies cost nothing.
REFUSALS_BEFORE_ALL_WAIT = 3
REFUSALS_FORGOTTEN_AFTER_SECONDS = 60 * 60

MAX_SOCKETS_PER_SEAT = 6
MAX_SPECTATORS = 20
# Browsers on one room's watch link, in one process.
MAX_VIEWERS = 1200
MAX_REMOVED_REMEMBERED = 200
MAX_DEALT_LISTS = 20
MAX_NEWS = 2
# A phone has one command in flight, so this covers a few tabs at once.
COMMAND_IDS_PER_SEAT = 4

MAX_CHAT_LENGTH = 200
CHAT_HISTORY = 30
LINES_ON_SCREEN = 5
REACTIONS_ON_SCREEN = 8
CHAT_BURST = 5
CHAT_BURST_SECONDS = 10
REACTIONS = ("👍", "😂", "🤔", "😱", "👀")

# The shortest and longest that a computer player waits. The hub's tick adds up to a second.
READY_PAUSE_SECONDS = (0.2, 1.5)
CLUE_PAUSE_SECONDS = (0.7, 2.5)
BALLOT_PAUSE_SECONDS = (1.0, 4.0)
# Long enough for the table to watch the verdict.
GUESS_PAUSE_SECONDS = (4.5, 6.0)
# And to read the reasons, when no person is left in the round.
VERDICT_PAUSE_SECONDS = (8.0, 9.0)

# A room of so many players can be split into tables, which start with at most the usual number.
SPLIT_FROM = 8
USUAL_TABLE = 6
LARGEST_TABLE = 7
MAX_TABLES = 6
# Unless the host sets another limit. It keeps the wait of a player who is voted out short.
VOTES_AT_TABLE = 2
# How long a table waits, by phase, wherever the options set no time.
TABLE_SECONDS = {
    "lobby": 20,
    "dealing": 25,
    "answers": 50,
    "clues": 30,
    "spoken_clue": 15,
    "discussion": 45,
    "voting": 30,
    "last_chance": 30,
    "verdict": 10,
    "result": 20,
    "losers_pair": 45,
}
