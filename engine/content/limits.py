"""How much a pack may hold. docs/content.md sets each limit beside what the shipped cards use."""

KB = 1024

# Bytes: of a file that is sent, of all files once unpacked, and of the .toml files among them.
PACKED, UNPACKED, CARD_FILES = 1024 * KB, 1024 * KB, 256 * KB
FILES, ARCHIVE_ENTRIES = 100, 1000
# Characters in a line of a .toml file. It bounds the depth of a dotted key, on which the parser is slow.
LINE = 2000

CARDS, PRESETS = 500, 10
# Of one scene: its nodes, the nodes on one way through it, and the ways.
NODES, DEPTH, WAYS = 40, 12, 200
# Of one field: a number's size, a string's characters, and a list's or a table's entries.
NUMBER, WORD, ENTRIES = 30, 64, 40
LARGER_NUMBERS = {"weight": 100, "priority": 1000}
PER_CENT = 200

# Of one text: its lines, the names in it, and how deep its braces and references go.
LINES, NAMES, NESTING = 12, 12, 6
