"""The one table of what a player can do. Key bindings, captions and Help all come from it."""

from dataclasses import dataclass
from enum import Enum

from game.rules.size import LARGEST, Size
from game.text.catalogue import N_, _
from game.ui.controls.devices import ARROW_SIGNS


class Topic(Enum):
    """A heading in Help."""

    PLAYING = N_("Playing")
    ANYWHERE = N_("Anywhere")
    REVIEW = N_("Reviewing")
    PUZZLES = N_("Puzzles and the course")
    LAB = N_("The lab")
    MENUS = N_("Menus and lists")
    BY_EAR = N_("Playing by ear")


@dataclass(frozen=True)
class Action:
    """`name` never changes with the language. Help lists those with a `topic`, by their `meaning`
    if the label would not say enough. One that `is_numbered` has a key for each item. `buttons` are
    a controller's."""

    name: str
    label: str
    keys: tuple[str, ...] = ()
    topic: Topic | None = None
    meaning: str = ""
    is_numbered: bool = False
    buttons: tuple[str, ...] = ()

    @property
    def caption(self) -> str:
        """For its button."""
        return key_caption(self.keys[0]) if self.keys else ""

    def listed_keys(self, size: Size) -> str:
        """Numbered ones go as far as that board does."""
        if self.is_numbered:
            first, last = key_caption(self.keys[0]), size.height if self is READ_ROW else size.width
            return _("{first} to {last}").format(first=first, last=last)
        return " ".join(map(key_caption, self.keys)) if self is AIM else self.caption

    def with_key(self, words: str) -> str:
        return _("{label} ({key})").format(label=words, key=self.caption)


TABLE: list[Action] = []


def _add(
    name: str,
    label: str,
    keys: str = "",
    topic: Topic | None = None,
    meaning: str = "",
    *,
    is_numbered: bool = False,
    pad: str = "",
) -> Action:
    bound, buttons = (tuple(filter(None, each.split(","))) for each in (keys, pad))
    TABLE.append(Action(name, label, bound, topic, meaning, is_numbered, buttons))
    return TABLE[-1]


def _numbered(count: int, held: str = "") -> str:
    return ",".join(f"{held}{number + 1}" for number in range(count))


_KEY_NAMES = {
    **dict.fromkeys(("return", "enter"), N_("Enter")),
    "escape": N_("Esc"),
    "space": N_("Space"),
    "tab": N_("Tab"),
    "home": N_("Home"),
    "end": N_("End"),
    "page up": N_("PgUp"),
    "page down": N_("PgDn"),
    "ctrl": N_("Ctrl"),
    "shift": N_("Shift"),
}


def key_caption(key: str) -> str:
    return "+".join(
        _(_KEY_NAMES[part]) if part in _KEY_NAMES else ARROW_SIGNS.get(part, part.title())
        for part in key.split("+")
    )


_PLAYING, _ANYWHERE, _REVIEW, _PUZZLES, _LAB, _MENUS, _BY_EAR = Topic

BOARD = _add("board", N_("Board"))
DROP_IN = _add(
    "column", N_("Drop in that column"), _numbered(LARGEST.width), _PLAYING, is_numbered=True
)
AIM = _add("aim", N_("Aim"), "left,right", _PLAYING, pad="left,right")
DROP = _add("drop", N_("Drop where you aim"), "return,enter,space,down", _PLAYING, pad="a")
TO_BUTTONS = _add("to-buttons", N_("Go to the buttons"), "", _PLAYING, pad="up")
HINT = _add("hint", N_("Hint"), "h", _PLAYING, pad="x")
SHOW_ME = _add("show-me", N_("Show me"), "w", _PLAYING, N_("Show me why, on the board"))
THREATS = _add("threats", N_("Threats"), "x", _PLAYING, N_("Mark each side's threats"))
UNDO = _add("undo", N_("Undo"), "u,ctrl+z", _PLAYING, pad="y")
REDO = _add("redo", N_("Redo"), "y,ctrl+y,ctrl+shift+z", _PLAYING)
THINKING = _add("thinking", N_("Thinking"), "t", _PLAYING, N_("The computer's thinking"))
OUTCOMES = _add("outcomes", N_("Outcomes"), "e", _PLAYING, N_("Every column's outcome"))
OPPONENT = _add("opponent", N_("Opponent"), "o", _PLAYING, N_("Change the opponent"))
DEPTH = _add("depth", N_("Depth"), "d", _PLAYING, N_("Change its depth or level"))
NEW_GAME = _add("new-game", N_("New game"), "n", _PLAYING)
OPTIONS = _add("options", N_("Options"), "", _PLAYING, pad="start")
SETTINGS = _add("settings", N_("Settings"), "s", _PLAYING)

NEXT_CONTROL = _add("next-control", N_("Next button"), "tab", _ANYWHERE)
STEER = _add("steer", N_("Move (D-pad or stick)"), "", _ANYWHERE, pad="left,right,up,down")
PREVIOUS_CONTROL = _add("previous-control", N_("Previous button"), "shift+tab")
PRESS = _add("press", N_("Press the button"), "return,enter,space", _ANYWHERE, pad="a")
BACK = _add("back", N_("Back"), "escape", _ANYWHERE, N_("Back; your game is kept"), pad="b")
PASTE = _add("paste", N_("Paste"), "ctrl+v", _ANYWHERE, N_("Paste a game or a board"))
MUTE = _add("mute", N_("Mute"), "m", _ANYWHERE)
FULL_SCREEN = _add("full-screen", N_("Full screen"), "f11", _ANYWHERE)
HELP = _add("help", N_("Help"), "f1", _ANYWHERE, N_("This page"), pad="select")
BY_EAR = _add("by-ear", N_("Play by ear"), "f2", _ANYWHERE)
NOTICE = _add("notice", N_("Notice"))

READ_MOVE = _add("read-move", N_("Read the last move"), "f3", _BY_EAR, pad="lb")
READ_BOARD = _add("read-board", N_("Read the whole board"), "f4", _BY_EAR, pad="rb")
READ_SCREEN = _add("read-screen", N_("Read the whole screen"), "f5", _BY_EAR)
_COLUMN_KEYS, _ROW_KEYS = _numbered(LARGEST.width, "ctrl+"), _numbered(LARGEST.height, "alt+")
READ_COLUMN = _add(
    "read-column", N_("Read a column, upwards"), _COLUMN_KEYS, _BY_EAR, is_numbered=True
)
READ_ROW = _add("read-row", N_("Read a row, from the left"), _ROW_KEYS, _BY_EAR, is_numbered=True)

REVIEW = _add(
    "review", N_("Review this game"), "r", _REVIEW, N_("Review the game just ended"), pad="x"
)
MEMORY = _add("memory", N_("The Learner's memory"), "l", _REVIEW)
REPLAY_LESSON = _add("replay-lesson", N_("Watch the lesson"), "w", _REVIEW)
TEACHING_GAME = _add(
    "teaching-game", N_("The game that taught it"), "g", _REVIEW, N_("The game behind a lesson")
)
PREVIOUS_MOVE = _add(
    "previous-move", N_("Previous"), "left", _REVIEW, N_("Previous move"), pad="lb"
)
NEXT_MOVE = _add("next-move", N_("Next"), "right", _REVIEW, N_("Next move"), pad="rb")
TRY_AGAIN = _add(
    "try-again", N_("Try again"), "t", _REVIEW, N_("Try a ? or ?? move again"), pad="y"
)
SHOW_BEST = _add("show-best", N_("Show best"), "b", _REVIEW, pad="x")
CHAPTER = _add("chapter", N_("Learn this"), "c", _REVIEW, N_("The chapter on this mistake"))
PLAY_ON = _add("play-on", N_("Play from here"), "p", _REVIEW, N_("Play on from a second try"))
ANALYSE = _add("analyse", N_("Analyse"), "a", _REVIEW)
COPY = _add("copy", N_("Copy"), "ctrl+c", _REVIEW, N_("Copy the moves"))
MOVE = _add("move", N_("Move"))

NUDGE = _add("nudge", N_("Nudge"), "h", _PUZZLES, N_("A nudge, then the answer"), pad="x")
RETRY = _add("retry", N_("Retry"), "r,u", _PUZZLES, pad="y")
RETRY_ON_BOARD = _add("retry-on-board", N_("Try again"))
NEXT_PUZZLE = _add("next-puzzle", N_("Next puzzle"), "n", _PUZZLES, N_("The next one"))
SKIP_PUZZLE = _add("skip-puzzle", N_("Skip"), "n")
PUZZLE_SET = _add("puzzle-set", N_("Puzzles"), "s", _PUZZLES, N_("Another set of puzzles"))
CHOOSE_PUZZLES = _add("choose-puzzles", N_("Which puzzles?"))
PUZZLE_THEME = _add("puzzle-theme", N_("Theme"), "t", _PUZZLES, N_("Another theme"))

LOOK_INSIDE = _add("look-inside", N_("How it thinks"), "i", _LAB, N_("See how it thinks here"))
FOLLOW = _add("follow", N_("Go deeper"), "f", _LAB, N_("Follow its line or its proof"), pad="x")
TOOL = _add("tool", N_("Tool"), "t", _LAB, N_("Next tool, in setting up"), pad="x")
SET_UP = _add("set-up", N_("Set up"))
CHOOSE_TOOL = _add("choose-tool", N_("Tool"))
DISC = _add("disc", N_("Disc"))
DONE = _add("done", N_("Done"), pad="start")
TO_MOVE = _add("to-move", N_("Whose turn?"))
OWN_SIDE = _add("own-side", N_("Which side were you?"))
KNOWN_NAME = _add("known-name", N_("Name"))
SHOW_TRAP = _add("show-trap", N_("Show the trap"), "w", pad="x")
COPY_BOARD = _add("copy-board", N_("Copy board"))
PLAY_FROM_HERE = _add("play-from-here", N_("Play from here"))
BRANCH = _add("branch", N_("Branch"))
TERM = _add("term", N_("Lines"))
SPEED = _add("speed", N_("Speed"))
RANDOM_START = _add("random-start", N_("Random start"))

CHOOSE_BOARD = _add("choose-board", N_("Board"))
NEXT_BOARD = _add("next-board", N_("Another board, from the menu"), "b", _MENUS)
PLAYERS = _add("players", N_("Players"), "p", _MENUS, N_("Players, from the menu"), pad="y")
PREVIOUS_PAGE = _add(
    "previous-page", N_("Previous"), "page up", _MENUS, N_("Previous page"), pad="lb"
)
NEXT_PAGE = _add("next-page", N_("Next"), "page down", _MENUS, N_("Next page"), pad="rb")
FIRST = _add("first", N_("First"), "home", _MENUS, N_("First page or move"))
LAST = _add("last", N_("Last"), "end", _MENUS, N_("Last page or move"))

CHOOSE_OPPONENT = _add("choose-opponent", N_("Opponent"))
OWN_LEVEL = _add("own-level", N_("Auto"))
FIRST_MOVE = _add("first-move", N_("First move"))
CONTINUE = _add("continue", N_("Continue"))
VISIT = _add("visit", N_("Open"))
SECTION = _add("section", N_("Open"))
TROPHY = _add("trophy", N_("Trophy"))
MORE = _add("more", N_("More"))
QUIT = _add("quit", N_("Quit"))
GAME = _add("game", N_("Game"))
OPEN_CHAPTER = _add("open-chapter", N_("Chapter"))
PRACTISE = _add("practise", N_("Now you try"))
TODAY = _add("today", N_("Start"))
SKIP_GAME = _add("skip-game", N_("No game today"))
CARD = _add("card", N_("Opening card"))
TRAIN_OPENINGS = _add("train-openings", N_("Train"))
LEARN_CARD = _add("learn-card", N_("Show me this line"))
OPENING_SIDE = _add("opening-side", N_("Your colour"))
EXERCISE = _add("exercise", N_("Exercise"))
LESSON = _add("lesson", N_("Lesson"))
AUTOPLAY = _add("autoplay", N_("Play"))
TRAIN = _add("train", N_("Send it to train"))
START_TRAINING = _add("start-training", N_("Start"))
LENGTH = _add("length", N_("Length"))
RESET_LEARNER = _add("reset-learner", N_("Reset the Learner"))
CONFIRM = _add("confirm", N_("Yes"))

PLACE = _add("place", N_("Where"))
SEAT_HELP = _add("seat-help", N_("Help"))
TAKE_SUGGESTION = _add("take-suggestion", N_("Change the help"))
CLOCK = _add("clock", N_("Clock"))
JOIN = _add("join", N_("Join a game"))
RELAY = _add("relay", N_("Relay server"))
NEXT_ADDRESS = _add("next-address", N_("Another address"))
INVITE_AGAIN = _add("invite-again", N_("Invite again"))
RESIGN = _add("resign", N_("Resign"))
LEAVE = _add("leave", N_("Leave"))
REACT = _add("react", N_("Say"))
AGREE = _add("agree", N_("Yes"), "y", _MENUS, N_("Yes, in a friend's game"), pad="start")

PERSON = _add("person", N_("Player"))
ADD_PLAYER = _add("add-player", N_("Add a player"))
CHANGE_PLAYER = _add("change-player", N_("Change"))
FACE = _add("face", N_("Face"))
RENAME = _add("rename", N_("Rename"))
REMOVE = _add("remove", N_("Remove"))
ANSWER = _add("answer", N_("Answer"))
NAME = _add("name", N_("Name"))
SAVE_NAME = _add("save-name", N_("Save"), pad="start")
ERASE = _add("erase", N_("Erase"), "backspace", pad="x")
LETTER = _add("letter", N_("Letter"))
SHIFT = _add("shift", N_("Shift"))
SPACE = _add("space", N_("Space"), pad="y")
DELETE = _add("delete", N_("Delete"), "delete")
SELECT_ALL = _add("select-all", N_("Select all"), "ctrl+a")

LANGUAGE = _add("language", N_("Language"))
THEME = _add("theme", N_("Theme"))
DISC_SHAPES = _add("disc-shapes", N_("Shapes on the discs"))
REDUCED_MOTION = _add("reduced-motion", N_("Reduced motion"))
SIMPLE_WORDS = _add("simple-words", N_("Simple words"))
READ_ALOUD = _add("read-aloud", N_("Read aloud"))
VOLUME = _add("volume", N_("Volume"))
