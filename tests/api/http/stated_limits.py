"""Where the manual states each limit: by module and constant, a page and the words around `#`."""

OPERATIONS, API, LEAGUES, IMPORT = "operations", "api", "leagues", "import"
EXPORT, WEBHOOKS, PLUNGIN = "export-format", "integrations", "dungeon-plungin"

# `#` is the figure, with any unit of bytes. `~` is some other figure.
STATED = {
    "api.common.limits": {
        "BODY_BYTES": (OPERATIONS, "A JSON body may have # and"),
        "BODY_VALUES": (OPERATIONS, "A JSON body may have ~ and # values"),
        "CORRECTION_BYTES": (OPERATIONS, "for a GM's correction # and"),
        "CORRECTION_VALUES": (OPERATIONS, "for a GM's correction ~ and # values"),
        "PAGE": (API, "unless given, and # at most"),
        "WINDOW_SECONDS": (OPERATIONS, "In # seconds, a token may"),
        "REQUESTS_PER_TOKEN": (OPERATIONS, "a token may make # requests"),
        "FAILURES_PER_ADDRESS": (OPERATIONS, "an address may fail # sign-ins"),
        "OPEN_PER_MEMBER": (OPERATIONS, "Open requests, waiting or not | # |"),
        "OPEN_PER_STREAM": (OPERATIONS, "Open requests, waiting or not | ~ | # |"),
        "FEEDS_PER_MEMBER": (OPERATIONS, "Open feeds | # |"),
        "FEEDS_PER_STREAM": (OPERATIONS, "Open feeds | ~ | # |"),
        "DOWNLOADS_PER_MEMBER": (OPERATIONS, "Downloads | # |"),
        "DOWNLOADS_PER_STREAM": (OPERATIONS, "Downloads | ~ | # |"),
        "UNREAD_PER_MEMBER": (OPERATIONS, "Unread replies | # |"),
        "UNREAD_PER_STREAM": (OPERATIONS, "Unread replies | ~ | # |"),
        "READ_SECONDS": (OPERATIONS, "stops reading or sending for # seconds"),
    },
    "api.cli.connections": {
        "OPEN_FILES": (OPERATIONS, "asks for # open files"),
    },
    "api.cli.serving": {
        "IDLE_SECONDS": (OPERATIONS, "an idle connection for # seconds"),
        "DRAIN_SECONDS": (OPERATIONS, "requests get # seconds to finish"),
    },
    "api.web.browser": {
        "FIELDS": (OPERATIONS, "a form may have # fields"),
    },
    "domain.limits": {
        "BATCH": (OPERATIONS, "A batch may have # commands"),
        "REPORT_ROWS": (OPERATIONS, "a report # rows"),
        "NAME": (OPERATIONS, "A name may have # characters"),
        "TEXT": (OPERATIONS, "and a text #."),
        "DICE": (OPERATIONS, "A roll may have # dice"),
        "SIDES": (OPERATIONS, "dice of # sides"),
        "AMOUNT": (OPERATIONS, "An amount or a modifier may reach #, and"),
        "SEQ": (OPERATIONS, "and a `seq` #."),
        "CHANGES": (OPERATIONS, "A correction may name # entries"),
        "REPLACEMENTS": (OPERATIONS, "with # commands in place of each"),
        "CONFLICTS": (OPERATIONS, "lists # conflicts"),
        "MEMBERS": (OPERATIONS, "may have # members"),
        "DEVICES": (OPERATIONS, "with # devices each"),
        "LIVING_CHARACTERS": (OPERATIONS, "may have # living characters"),
        "CHARACTERS": (OPERATIONS, "and # with the dead"),
        "IN_A_CONTEST": (OPERATIONS, "reward or fight may name #, and"),
        "PLAYERS_OF_ONE": (OPERATIONS, "may have had # players"),
        "OPEN_DISPUTES": (OPERATIONS, "may have # open disputes"),
        "DISPUTE_STATEMENTS": (OPERATIONS, "with # statements each"),
    },
    "domain.games.speed_dungeon.belongings": {
        "TREASURES_EACH": ("speed-dungeon", "`too_many_treasures` (over #)"),
    },
    "domain.games.dungeon_plungin.items.inventory": {
        "ITEMS_EACH": (PLUNGIN, "`too_many_items` (over #)"),
    },
    "domain.games.dungeon_plungin.character.characters": {
        "SKILLS_EACH": (PLUNGIN, "`too_many_skills` (over #)"),
    },
    "domain.games.dungeon_plungin.combat.npcs": {
        "NPCS": (PLUNGIN, "`too_many_npcs` (over #)"),
    },
    "domain.games.dungeon_plungin.dungeon.stack": {
        "KINDS_OF_TOKEN": (PLUNGIN, "`stack_full` (over # kinds"),
        "DRAWS_AT_ONCE": (PLUNGIN, "someone falling, or # tokens"),
    },
    "domain.games.dungeon_plungin.dungeon.delves": {
        "TOKENS_OF_A_KIND": (PLUNGIN, "or # of a kind"),
    },
    "domain.league.entrants": {
        "CAMPAIGNS": (LEAGUES, "can have had # campaigns"),
        "ADJUSTMENTS_EACH": (LEAGUES, "- # each of adjustments"),
    },
    "domain.league.seasons": {
        "SEASONS": (LEAGUES, "up to # seasons"),
        "OPEN_SEASONS": (LEAGUES, "with # not yet closed"),
    },
    "infra.app.federation.group.calling": {
        "REPLY_VALUES": (OPERATIONS, "at most # values of a league's"),
    },
    "infra.app.federation.group.delivering": {
        "LONGEST_BACKOFF_SECONDS": (OPERATIONS, "tried again within # seconds"),
        "ENTRIES_AT_ONCE": (OPERATIONS, "delivers # entries at once"),
        "NEWS_SECONDS": (OPERATIONS, "asks for news every # seconds"),
        "QUIET_NEWS_SECONDS": (OPERATIONS, "of play, or else every #."),
    },
    "infra.app.membership.invitations": {
        "OPEN_INVITATIONS": (OPERATIONS, "and # open invitations"),
        "USES": (OPERATIONS, "invitation may have # uses"),
        "LONGEST_INVITATION_HOURS": (OPERATIONS, "and last # hours"),
    },
    "infra.app.membership.removal": {
        "MOST_OPEN": (LEAGUES, "or # with the disputes that came to you"),
    },
    "infra.app.reading.paging": {
        "PAGE_BYTES": (API, "at most) or at #, and then has `next`"),
    },
    "infra.app.webhooks.managing": {
        "WEBHOOKS": (OPERATIONS, "may have # webhooks"),
    },
    "infra.app.webhooks.sending": {
        "ANSWER_SECONDS": (WEBHOOKS, "or nothing in # seconds"),
        "STOPPING_SECONDS": (OPERATIONS, "a webhook's call #, and"),
        "FAULTS": (WEBHOOKS, "after # tries"),
        "LEASE_SECONDS": (OPERATIONS, "lease of # seconds"),
        "LONGEST_BACKOFF_SECONDS": (WEBHOOKS, "intervals of up to # seconds"),
    },
    "infra.bounded_json": {
        "DEPTH": (OPERATIONS, "JSON may nest # deep"),
        "ENTRY_VALUES": (EXPORT, "An entry may have # values"),
        "PART_VALUES": (EXPORT, "at most # in each event"),
    },
    "infra.cache": {
        "CACHE_BYTES": (OPERATIONS, "caches roughly #."),
    },
    "infra.ledger.ledger": {
        "PENDING_WRITES": (OPERATIONS, "lets # writes wait"),
        "ATTEMPTS": (OPERATIONS, "tries each # times"),
        "CLAIMS": (OPERATIONS, "holds # claims"),
    },
    "infra.ledger.quotas": {
        "STREAM_BYTES": (OPERATIONS, "A log may hold # ("),
        "LOG_BYTES": (OPERATIONS, "copy of an outside campaign #."),
        "MEMBER_BYTES": (OPERATIONS, "spectator may write #, and"),
        "PERSON_BYTES": (OPERATIONS, "a person # to their league"),
        "WRITE_BYTES": (OPERATIONS, "One request may record # ("),
    },
    "infra.ledger.text_filter": {
        "REPLY_TEXT_BYTES": (OPERATIONS, "holds # of people's texts"),
    },
    "infra.ledger.turns": {
        "REQUESTS_PER_MEMBER": (OPERATIONS, "Requests under way | # |"),
        "REQUESTS_PER_STREAM": (OPERATIONS, "Requests under way | ~ | # |"),
        "JOBS_PER_STREAM": (OPERATIONS, "histories and dry runs | ~ | # |"),
        "JOBS": (OPERATIONS, "runs # long jobs"),
    },
    "infra.outbound.caller": {
        "CALL_SECONDS": (OPERATIONS, "A short call to a league gets # seconds"),
        "REPLY_BYTES": (OPERATIONS, "reads # of a webhook's reply"),
    },
    "infra.proof.archive": {
        "FILE_BYTES": (EXPORT, "The zip may have #, and"),
        "UNPACKED_BYTES": (EXPORT, "Unpacked it may have #, and"),
        "LINE_BYTES": (EXPORT, "A line may have #, nested"),
        "PACKING": (EXPORT, "more than # times its size"),
    },
    "infra.spreadsheets.columns": {
        "COLUMNS": (IMPORT, ", # columns and"),
        "HEADER_WITHIN": (IMPORT, "header among its first #."),
    },
    "infra.spreadsheets.grid": {
        "FILE_BYTES": (IMPORT, "A file may have #, ~ columns"),
        "SECONDS": (IMPORT, "of memory and # seconds"),
    },
    "infra.spreadsheets.tabs": {
        "ROWS": (IMPORT, "columns and # rows"),
    },
    "infra.spreadsheets.workbook": {
        "UNPACKED_MIB": (IMPORT, "may have # MiB unpacked"),
        "CELLS": (IMPORT, "and # cells from A1"),
        "MEMORY_BYTES": (IMPORT, "may take # of memory"),
    },
    "infra.store.postgres": {
        "CLAIM_SECONDS": (OPERATIONS, "claims its campaign for up to # seconds"),
        "WAIT_SECONDS": (OPERATIONS, "waits # seconds for a PostgreSQL connection"),
    },
}
