"""The one table of what a player can do. Key bindings, captions and Help all come from it."""

from dataclasses import dataclass

from game.rules.size import LARGEST, Size
from game.text.catalogue import N_, _
from game.ui.controls.devices import ARROW_SIGNS


@dataclass(frozen=True)
class Action:
    """`name` never changes with the language. One that `is_numbered` has a key for each item.
    `buttons` are a controller's."""

    name: str
    label: str
    keys: tuple[str, ...] = ()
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


def _action(
    name: str, label: str, keys: str = "", *, is_numbered: bool = False, pad: str = ""
) -> Action:
    bound, buttons = (tuple(filter(None, each.split(","))) for each in (keys, pad))
    return Action(name, label, bound, is_numbered, buttons)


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


BOARD = _action("board", N_("Board"))
DROP_IN = _action("column", N_("Drop in that column"), _numbered(LARGEST.width), is_numbered=True)
AIM = _action("aim", N_("Aim"), "left,right", pad="left,right")
DROP = _action("drop", N_("Drop where you aim"), "return,enter,space,down", pad="a")
TO_BUTTONS = _action("to-buttons", N_("Go to the buttons"), pad="up")
HINT = _action("hint", N_("Hint"), "h", pad="x")
SHOW_ME = _action("show-me", N_("Show me"), "w")
THREATS = _action("threats", N_("Threats"), "x")
UNDO = _action("undo", N_("Undo"), "u,ctrl+z", pad="y")
REDO = _action("redo", N_("Redo"), "y,ctrl+y,ctrl+shift+z")
THINKING = _action("thinking", N_("Thinking"), "t")
OUTCOMES = _action("outcomes", N_("Outcomes"), "e")
OPPONENT = _action("opponent", N_("Change the opponent"), "o")
DEPTH = _action("depth", N_("Depth or level"), "d")
NEW_GAME = _action("new-game", N_("New game"), "n")
OPTIONS = _action("options", N_("Options"), pad="start")
SETTINGS = _action("settings", N_("Settings"), "s")

NEXT_CONTROL = _action("next-control", N_("Next button"), "tab")
STEER = _action("steer", N_("Move (D-pad or stick)"), pad="left,right,up,down")
PREVIOUS_CONTROL = _action("previous-control", N_("Previous button"), "shift+tab")
PRESS = _action("press", N_("Press the button"), "return,enter,space", pad="a")
BACK = _action("back", N_("Back"), "escape", pad="b")
PASTE = _action("paste", N_("Paste"), "ctrl+v")
MUTE = _action("mute", N_("Mute"), "m")
FULL_SCREEN = _action("full-screen", N_("Full screen"), "f11")
HELP = _action("help", N_("Help"), "f1", pad="select")
BY_EAR = _action("by-ear", N_("Play by ear"), "f2")
NOTICE = _action("notice", N_("Notice"))

READ_MOVE = _action("read-move", N_("Read the last move"), "f3", pad="lb")
READ_BOARD = _action("read-board", N_("Read the whole board"), "f4", pad="rb")
READ_SCREEN = _action("read-screen", N_("Read the whole screen"), "f5")
_COLUMN_KEYS, _ROW_KEYS = _numbered(LARGEST.width, "ctrl+"), _numbered(LARGEST.height, "alt+")
READ_COLUMN = _action("read-column", N_("Read a column, upwards"), _COLUMN_KEYS, is_numbered=True)
READ_ROW = _action("read-row", N_("Read a row, from the left"), _ROW_KEYS, is_numbered=True)

REVIEW = _action("review", N_("Review this game"), "r", pad="x")
MEMORY = _action("memory", N_("The Learner's memory"), "l")
REPLAY_LESSON = _action("replay-lesson", N_("Watch the lesson"), "w")
TEACHING_GAME = _action("teaching-game", N_("The game that taught it"), "g")
PREVIOUS_MOVE = _action("previous-move", N_("Previous"), "left", pad="lb")
NEXT_MOVE = _action("next-move", N_("Next"), "right", pad="rb")
TRY_AGAIN = _action("try-again", N_("Try again"), "t", pad="y")
SHOW_BEST = _action("show-best", N_("Show best"), "b", pad="x")
CHAPTER = _action("chapter", N_("Learn this"), "c")
PLAY_ON = _action("play-on", N_("Play from here"), "p")
ANALYSE = _action("analyse", N_("Analyse"), "a")
COPY = _action("copy", N_("Copy"), "ctrl+c")
MOVE = _action("move", N_("Move"))

NUDGE = _action("nudge", N_("Nudge"), "h", pad="x")
RETRY = _action("retry", N_("Retry"), "r,u", pad="y")
RETRY_ON_BOARD = _action("retry-on-board", N_("Try again"))
NEXT_PUZZLE = _action("next-puzzle", N_("Next puzzle"), "n")
SKIP_PUZZLE = _action("skip-puzzle", N_("Skip"), "n")
PUZZLE_SET = _action("puzzle-set", N_("Another set of puzzles"), "s")
CHOOSE_PUZZLES = _action("choose-puzzles", N_("Which puzzles?"))
PUZZLE_THEME = _action("puzzle-theme", N_("Another theme"), "t")

LOOK_INSIDE = _action("look-inside", N_("How it thinks"), "i")
FOLLOW = _action("follow", N_("Go deeper"), "f", pad="x")
TOOL = _action("tool", N_("Next tool, in setting up"), "t", pad="x")
SET_UP = _action("set-up", N_("Set up"))
CHOOSE_TOOL = _action("choose-tool", N_("Tool"))
DISC = _action("disc", N_("Disc"))
DONE = _action("done", N_("Done"), pad="start")
TO_MOVE = _action("to-move", N_("Whose turn?"))
OWN_SIDE = _action("own-side", N_("Which side were you?"))
KNOWN_NAME = _action("known-name", N_("Name"))
SHOW_TRAP = _action("show-trap", N_("Show the trap"), pad="x")
COPY_BOARD = _action("copy-board", N_("Copy board"))
PLAY_FROM_HERE = _action("play-from-here", N_("Play from here"))
BRANCH = _action("branch", N_("Branch"))
TERM = _action("term", N_("Lines"))
SPEED = _action("speed", N_("Speed"))
RANDOM_START = _action("random-start", N_("Random start"))

CHOOSE_BOARD = _action("choose-board", N_("Board"))
NEXT_BOARD = _action("next-board", N_("Another board"), "b")
PLAYERS = _action("players", N_("Players"), "p", pad="y")
PREVIOUS_PAGE = _action("previous-page", N_("Previous"), "page up", pad="lb")
NEXT_PAGE = _action("next-page", N_("Next"), "page down", pad="rb")
FIRST = _action("first", N_("First page or move"), "home")
LAST = _action("last", N_("Last page or move"), "end")

CHOOSE_OPPONENT = _action("choose-opponent", N_("Opponent"))
OWN_LEVEL = _action("own-level", N_("Auto"))
FIRST_MOVE = _action("first-move", N_("First move"))
CONTINUE = _action("continue", N_("Continue"))
VISIT = _action("visit", N_("Open"))
SECTION = _action("section", N_("Open"))
TROPHY = _action("trophy", N_("Trophy"))
MORE = _action("more", N_("More"))
QUIT = _action("quit", N_("Quit"))
GAME = _action("game", N_("Game"))
OPEN_CHAPTER = _action("open-chapter", N_("Chapter"))
PRACTISE = _action("practise", N_("Now you try"))
TODAY = _action("today", N_("Start"))
SKIP_GAME = _action("skip-game", N_("No game today"))
CARD = _action("card", N_("Opening card"))
TRAIN_OPENINGS = _action("train-openings", N_("Train"))
LEARN_CARD = _action("learn-card", N_("Show me this line"))
OPENING_SIDE = _action("opening-side", N_("Your colour"))
EXERCISE = _action("exercise", N_("Exercise"))
LESSON = _action("lesson", N_("Lesson"))
AUTOPLAY = _action("autoplay", N_("Play"))
TRAIN = _action("train", N_("Send it to train"))
START_TRAINING = _action("start-training", N_("Start"))
LENGTH = _action("length", N_("Length"))
RESET_LEARNER = _action("reset-learner", N_("Reset the Learner"))
CONFIRM = _action("confirm", N_("Yes"))

PLACE = _action("place", N_("Where"))
SEAT_HELP = _action("seat-help", N_("Help"))
TAKE_SUGGESTION = _action("take-suggestion", N_("Change the help"))
CLOCK = _action("clock", N_("Clock"))
JOIN = _action("join", N_("Join a game"))
RELAY = _action("relay", N_("Relay server"))
NEXT_ADDRESS = _action("next-address", N_("Another address"))
INVITE_AGAIN = _action("invite-again", N_("Invite again"))
RESIGN = _action("resign", N_("Resign"))
LEAVE = _action("leave", N_("Leave"))
REACT = _action("react", N_("Say"))
AGREE = _action("agree", N_("Yes"), "y", pad="start")

PERSON = _action("person", N_("Player"))
ADD_PLAYER = _action("add-player", N_("Add a player"))
CHANGE_PLAYER = _action("change-player", N_("Change"))
FACE = _action("face", N_("Face"))
RENAME = _action("rename", N_("Rename"))
REMOVE = _action("remove", N_("Remove"))
ANSWER = _action("answer", N_("Answer"))
NAME = _action("name", N_("Name"))
SAVE_NAME = _action("save-name", N_("Save"), pad="start")
ERASE = _action("erase", N_("Erase"), "backspace", pad="x")
LETTER = _action("letter", N_("Letter"))
SHIFT = _action("shift", N_("Shift"))
SPACE = _action("space", N_("Space"), pad="y")
DELETE = _action("delete", N_("Delete"), "delete")
SELECT_ALL = _action("select-all", N_("Select all"), "ctrl+a")

LANGUAGE = _action("language", N_("Language"))
THEME = _action("theme", N_("Theme"))
DISC_SHAPES = _action("disc-shapes", N_("Shapes on the discs"))
REDUCED_MOTION = _action("reduced-motion", N_("Reduced motion"))
SIMPLE_WORDS = _action("simple-words", N_("Simple words"))
READ_ALOUD = _action("read-aloud", N_("Read aloud"))
VOLUME = _action("volume", N_("Volume"))
