"""What a friend's page says, by the keys that its scripts use."""

from gettext import NullTranslations

from game.network.friend_text import BOARD_SIZE, REFUSALS, SAYINGS
from game.text.catalogue import N_

# Where a key has a twin that ends in "-you", that one is for when it is about the visitor.
WORDS = {
    "title": N_("CONNECT FOUR"),
    "welcome": N_("Your friend is waiting for you!"),
    "your-name": N_("Your name"),
    "play": N_("Play"),
    "connecting": N_("Connecting..."),
    "reconnecting": N_("Reconnecting..."),
    "long-gone": N_(
        "Check your Wi-Fi. If your friend has closed the game, you will need a new link."
    ),
    "disconnected": N_("Not connected"),
    "play-here": N_("Play here"),
    # The players
    "you": N_("You"),
    "friend": N_("Friend"),
    "yellow": N_("Yellow"),
    "red": N_("Red"),
    "score": N_("Wins: {won}. Losses: {lost}. Draws: {drawn}."),
    "draws": N_("Draws: {n}"),
    "you-are-yellow": N_("You are yellow."),
    "you-are-red": N_("You are red."),
    # The board
    "board": N_("Board"),
    "board-size": BOARD_SIZE,
    "column": N_("Column {column}"),
    "empty": N_("Empty"),
    "holds": N_("From the bottom: {discs}."),
    "full": N_("Full"),
    "how": N_("Pick a column to drop a disc"),
    "plays": N_("{name} plays column {column}."),
    "plays-you": N_("You play column {column}."),
    "taken-back": N_("The move was taken back."),
    "turn": N_("{name} to play"),
    "turn-you": N_("Your turn"),
    # The buttons, and what they ask
    "take-back": N_("Take back"),
    "resign": N_("Resign"),
    "rematch": N_("Rematch"),
    "yes": N_("Yes"),
    "no": N_("No"),
    "show": N_("Show me"),
    "back": N_("Back"),
    "offer-take-back": N_("May I take back my move?"),
    "offer-rematch": N_("Another game?"),
    "ask-take-back": N_("Allow the take-back?"),
    "ask-rematch": N_("Play a rematch?"),
    "really-resign": N_("Resign this game?"),
    # The end
    "wins": N_("{name} wins"),
    "wins-you": N_("You win!"),
    "draw": N_("A draw"),
    "resignation": N_("{name} resigned."),
    "resignation-you": N_("You resigned."),
    "time": N_("{name} ran out of time."),
    "time-you": N_("You ran out of time."),
    # The moment that decided it
    "move": N_("Move {ply}"),
    "missed-four": N_("At move {ply}, {name} passed over a four."),
    "missed-four-you": N_("At move {ply}, you passed over a four."),
    "missed-block": N_("At move {ply}, {name} left a four unblocked."),
    "missed-block-you": N_("At move {ply}, you left a four unblocked."),
    "lost": N_("At move {ply}, {name} let you force a win."),
    "lost-you": N_("At move {ply}, you let {name} force a win."),
    "lost-sooner": N_("At move {ply}, {name} could have held out longer."),
    "lost-sooner-you": N_("At move {ply}, you could have held out longer."),
    "missed-win": N_("At move {ply}, {name} turned a forced win into a draw."),
    "missed-win-you": N_("At move {ply}, you turned a forced win into a draw."),
    "none": N_("No move changed the result."),
    "unsure": N_("The coach cannot be sure which move decided this game."),
    "better": N_("Column {columns} was better."),
    **{act.value: words for act, words in SAYINGS.items()},
    **{refusal.value: words for refusal, words in REFUSALS.items()},
}


def words_in(language: NullTranslations) -> dict[str, str]:
    return {key: language.gettext(message) for key, message in WORDS.items()}
