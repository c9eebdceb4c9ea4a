"""Limits on what a command may hold, each well above what a table needs."""

NAME = 100
TEXT = 4_000
DICE = 200
SIDES = 1_000
AMOUNT = 1_000_000
SEQ = 2**53
LIVING_CHARACTERS = 500
CHARACTERS = 2_000
# Those whom one command rolls for, rewards or sets against each other.
IN_A_CONTEST = 50
PLAYERS_OF_ONE = 200
MEMBERS = 1_000
DEVICES = 20
OPEN_DISPUTES = 100
DISPUTE_STATEMENTS = 200
CHANGES = 200
REPLACEMENTS = 50
CONFLICTS = 100
BATCH = 500
REPORT_ROWS = 200
