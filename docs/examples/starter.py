"""A starter for playing Facedown from Python 3. It needs no other package.

    python3 starter.py https://games.example.org practice     try your functions: no mark depends on it
    python3 starter.py https://games.example.org homework     play a piece of homework: this is marked
    python3 starter.py https://games.example.org tournament   enter your strategy

It asks for the code on your sign-in card, unless FACEDOWN_CARD holds it. If you have no
card, make a token on your account page and put it in FACEDOWN_TOKEN.

Change part 1. Parts 2 and 3 are there to be read.
"""

import getpass
import http.client
import json
import os
import sys
import time
import urllib.error
import urllib.request

# ---------------------------------------------------------------- 1. Your play


def take_a_card(my_sum, opponent_cards, opponent_standing, rules):
    """Twenty-one: return True to take a card, or False to stand."""
    return my_sum <= rules["limit"] - 9


def throw_again(turn_points, dice_left, my_total, opponent_total, rules):
    """Greed: return True to throw the dice that are left, or False to bank."""
    return dice_left >= 4


# A tournament takes lines, not code. The first line whose conditions all hold gives the
# chance of taking a card or throwing again. If none holds, you stand or bank.
STRATEGIES = {
    # Facts: sum, cards, opponentCards, opponentStanding, seat; with open hands, opponentSum
    "TwentyOne": [
        {"when": [{"fact": "sum", "max": 12}], "chance": 1},
        {"when": [{"fact": "sum", "max": 14}, {"fact": "opponentStanding", "min": 1}], "chance": 0.5},
    ],
    # Facts: total, opponentTotal, turnPoints, diceLeft
    "Greed": [
        {"when": [{"fact": "diceLeft", "min": 4}], "chance": 1},
    ],
}

# ---------------------------------------------------------------- 2. What the commands do

GAME = """query ($id: ID!) { game(id: $id) {
  version status actions winner { name } setup { kind rules }
  ... on TwentyOneGame { hands: seats { player { isViewer } score cardCount standing } }
  ... on GreedGame { turnPoints diceLeft totals: seats { player { isViewer } total } }
} }"""


def me_and_opponent(seats):
    first, second = seats
    return (first, second) if first["player"]["isViewer"] else (second, first)


def choose_move(game):
    """Asks your function, and returns the name of the move's mutation."""
    rules = game["setup"]["rules"]
    if game["setup"]["kind"] == "TwentyOne":
        me, opponent = me_and_opponent(game["hands"])
        bold = take_a_card(me["score"], opponent["cardCount"], opponent["standing"], rules)
        return "twentyOneTakeCard" if yes_or_no(bold, "take_a_card") else "twentyOneStand"
    if game["setup"]["kind"] == "Greed":
        if "BANK" not in game["actions"]:  # A turn always begins with a throw.
            return "greedThrow"
        me, opponent = me_and_opponent(game["totals"])
        bold = throw_again(game["turnPoints"], game["diceLeft"], me["total"], opponent["total"], rules)
        return "greedThrow" if yes_or_no(bold, "throw_again") else "greedBank"
    raise Problem(f"This starter does not know how to play {game['setup']['kind']}.")


def yes_or_no(answer, function):
    """A forgotten `return` must not play your homework for you."""
    if answer not in (True, False):
        raise Problem(f"{function} must return True or False, but it returned {answer!r}.")
    return answer


def play(server, game_id):
    """Plays one game to its end. If the program stops, the game waits for you."""
    while True:
        game = server.ask(GAME, id=game_id)
        if game["status"] != "RUNNING":
            break
        if not game["actions"]:  # It is the bot's turn.
            time.sleep(0.3)
            continue
        move = choose_move(game)
        try:
            # With the version, a move that is sent twice is made once.
            server.ask(
                "mutation ($id: ID!, $version: Int) { " + move + "(gameId: $id, version: $version) { id } }",
                id=game_id,
                version=game["version"],
            )
        except Problem as problem:
            if problem.code not in ("STALE", "GAME_OVER"):  # Those two mean: look again.
                raise
    server.ask("mutation ($id: ID!) { gameAcknowledge(gameId: $id) { id } }", id=game_id)
    print(f"{game['winner']['name']} won." if game["winner"] else "The game was abandoned.")


def practice(server):
    game = pick([{"title": "Twenty-one", "kind": "TwentyOne"}, {"title": "Greed", "kind": "Greed"}], "game")
    start = "mutation ($kind: String) { practiceStart(input: { kind: $kind, bots: [PERFECT] }) { id } }"
    play(server, server.ask(start, kind=game["kind"])["id"])


def open_homework(server):
    return server.ask("{ myHomework(open: true) { nodes { id title tournamentId setup { kind } } } }")["nodes"]


def homework(server):
    piece = pick([one for one in open_homework(server) if not one["tournamentId"]], "homework")
    while True:
        work = server.ask("query ($id: ID!) { assignment(id: $id) { myMark myWork { canPlay } } }", id=piece["id"])
        if not work["myWork"]["canPlay"]:
            break
        game = server.ask("mutation ($id: ID!) { assignmentPlay(assignmentId: $id) { id } }", id=piece["id"])
        play(server, game["id"])
    print("You are excused." if work["myMark"] is None else f"Your mark: {work['myMark']:.4g} of 100.")


def tournament(server):
    found = server.ask("{ tournaments(open: true) { nodes { id title mayEnter setup { kind } } } }")
    options = {one["id"]: one for one in found["nodes"] if one["mayEnter"]}
    # With an extension, homework is still taken after its tournament has closed.
    options.update({piece["tournamentId"]: piece for piece in open_homework(server) if piece["tournamentId"]})
    chosen = pick([{**one, "id": key} for key, one in options.items()], "tournament")
    server.ask(
        """mutation ($id: ID!, $lines: [StrategyLineInput!]!) {
          tournamentEnter(tournamentId: $id, strategy: $lines) { id }
        }""",
        id=chosen["id"],
        lines=STRATEGIES[chosen["setup"]["kind"]],
    )
    print(f"You have entered {chosen['title']}. Until it closes, entering again replaces your strategy.")


def pick(options, what):
    if not options:
        raise Problem(f"No {what} is open to you now.")
    numbered = {str(number): option for number, option in enumerate(options, start=1)}
    for number, option in numbered.items():
        print(f"  {number}. {option['title']}")
    while True:
        answer = input(f"Which {what}? Type its number: ").strip()
        if answer in numbered:
            return numbered[answer]


# ---------------------------------------------------------------- 3. Talking to the server


class Problem(Exception):
    """Something to tell you in plain words. `code` is the server's, if it refused."""

    def __init__(self, message, code=None):
        super().__init__(message)
        self.code = code


class Server:
    def __init__(self, address):
        if not address.startswith(("http://", "https://")):
            raise Problem("The server's address must begin with http:// or https://, as in your browser.")
        self.address = "/".join(address.split("/")[:3])  # The address of any of its pages will do.
        self.token = None

    def ask(self, query, **variables):
        """Sends a GraphQL operation, and returns its one field. Try others at /graphql in a browser."""
        while True:
            answer = self.post({"query": query, "variables": variables})
            if "errors" not in answer:
                return next(iter(answer["data"].values()))
            error = answer["errors"][0]
            details = error.get("extensions", {})
            if details.get("code") != "RATE_LIMITED" or details.get("seconds", 99) > 10:
                raise Problem(f"The server says: {error['message']}", details.get("code"))
            time.sleep(details["seconds"])

    def post(self, body):
        headers = {"Content-Type": "application/json"}
        if self.token:
            headers["Authorization"] = f"Bearer {self.token}"
        request = urllib.request.Request(f"{self.address}/graphql", json.dumps(body).encode(), headers)
        try:
            try:
                response = urllib.request.urlopen(request, timeout=30)
            except urllib.error.HTTPError as refusal:  # Its body says why.
                response = refusal
            with response:
                answer = json.load(response)
            if not isinstance(answer, dict) or not (answer.get("data") or answer.get("errors")):
                raise ValueError
            return answer
        except (OSError, http.client.HTTPException) as error:
            reason = getattr(error, "reason", error)
            raise Problem(f"{self.address} cannot be reached: {reason}. Run this again to go on.") from None
        except ValueError:
            raise Problem(f"{self.address} did not answer as Facedown does. Check the address.") from None


COMMANDS = {"practice": practice, "homework": homework, "tournament": tournament}


def main():
    if len(sys.argv) != 3 or sys.argv[2] not in COMMANDS:
        raise Problem(__doc__)
    server = Server(sys.argv[1])
    command = COMMANDS[sys.argv[2]]
    server.token = os.environ.get("FACEDOWN_TOKEN")
    if server.token:
        return command(server)

    code = os.environ.get("FACEDOWN_CARD") or getpass.getpass("The code on your card (typing is hidden): ")
    session = server.ask("mutation ($code: String!) { signInWithCode(code: $code) { token user { name } } }", code=code)
    server.token = session["token"]
    print(f"Hello, {session['user']['name']}.")
    try:
        command(server)
    finally:
        server.ask("mutation { signOut }")


if __name__ == "__main__":
    sys.stdout.reconfigure(errors="replace")  # Some consoles lack the letters of a name.
    try:
        main()
    except Problem as problem:
        sys.exit(str(problem))
    except (KeyboardInterrupt, EOFError):
        sys.exit("\nStopped. Every move that you made is kept.")
