"""What a seat sees of a game of Kumppani. Nothing secret leaves the engine by another way.

Until the reveal, a seat sees only its own answers and its own Complete the Drawings canvas, only
the artists see the secret of Draw and Guess, and nobody sees the answer sheet. Teams are numbered
clockwise from 0. Drawings and figures are strokes on a square of side `strokes.CANVAS`.
"""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from juiz.cards.kumppani.challenges import TITLES, CardType
from juiz.cards.kumppani.figures import strokes_of
from juiz.games.kumppani import messages
from juiz.games.kumppani.contest import Contest, Phase
from juiz.games.kumppani.moves import LABELS, NEEDS_TEXT, TARGETS, Hand, KumppaniMove
from juiz.games.kumppani.people import asks_for_player
from juiz.games.kumppani.rounds import Round, Submission
from juiz.games.kumppani.teams import GOAL, Pair
from juiz.games.values import Offer, Outcome, PlayerView, View
from juiz.strokes import Stroke
from juiz.text import Language, Text, worded

if TYPE_CHECKING:
    from juiz.games.kumppani.engine import Kumppani


@dataclass(frozen=True, slots=True)
class TeamView:
    name: str
    seats: tuple[int, ...]
    pair: Pair
    """The two who play."""
    yellow: int
    blue: int


@dataclass(frozen=True, slots=True)
class AnswerView:
    seat: int
    prompt: int
    text: str


@dataclass(frozen=True, slots=True)
class DrawingView:
    seat: int
    strokes: tuple[Stroke, ...]
    """Without the card's figure, which goes under them."""


@dataclass(frozen=True, slots=True)
class SubmissionView:
    """A pair's two answers to a prompt, an answer said aloud, or a guess."""

    id: int
    team: int
    prompt: int
    text: str
    stands: bool | None
    """None while it is left to the vote."""
    overruled: bool
    certain: bool | None
    message: str | None
    """Like `certain`, None if no referee was asked or the seat may not know yet."""


@dataclass(frozen=True, slots=True)
class EntrantView:
    """A team that plays this card."""

    team: int
    artist: int | None
    score: str | None
    """After the reveal: the answers that count or, in Closest Answer, the distance."""


@dataclass(frozen=True, slots=True)
class VoteView:
    team: int
    yes: bool


@dataclass(frozen=True, slots=True)
class DuelView:
    teams: tuple[int, int]
    """The team that plays for the card, then the other. `rounds` and `wins` keep this order."""
    rounds: tuple[tuple[Hand, Hand], ...]
    wins: tuple[int, int]
    cause: str
    """Who objected, or that the vote was tied."""


@dataclass(frozen=True, slots=True)
class ChallengeView:
    """The card on the table, and all that has come of it."""

    number: int
    """Counts the cards drawn in this game, so a page knows when to clear its canvas."""
    type: CardType
    title: str
    blue: bool
    instructions: str
    prompts: tuple[str, ...]
    """Empty for a seat that may not see the secret of Draw and Guess."""
    about_players: tuple[int, ...]
    """The positions of the prompts that ask for someone at the table."""
    figure: tuple[Stroke, ...]
    needed: int
    must_be_correct: bool
    seconds: int
    """0 without the hourglass. `View.clock` counts them down."""
    talk: bool
    paddles: int
    symbols: tuple[str, ...]
    """The four fields above, in words."""
    entrants: tuple[EntrantView, ...]
    revealed: bool
    answers: tuple[AnswerView, ...]
    drawings: tuple[DrawingView, ...]
    calls: tuple[SubmissionView, ...]
    sheet: tuple[tuple[str, ...], ...]
    """The right answers to each prompt, if the card has them, after the reveal."""
    votes: tuple[VoteView, ...]
    winner: int | None
    """In the review, the team that gets the card if all agree."""
    duel: DuelView | None


@dataclass(frozen=True, slots=True)
class KumppaniView(View):
    """A player's `score` is the team's yellow cards."""

    aloud: bool
    phase: Phase
    teams: tuple[TeamView, ...]
    team: int | None
    """The seat's own."""
    turn: int | None
    reader: int | None
    goal: int
    blue_spent: bool
    """Whether the team has used its one blue card of this turn."""
    challenge: ChallengeView | None
    status: str
    """One line on what the table should do now."""
    recap: tuple[str, ...]
    """Between cards, how the last one ended, and any steal since."""
    on_paper: bool
    """The players share one screen, so they write and draw on paper."""


def view_of(game: "Kumppani", seat: int | None, language: Language) -> KumppaniView:
    contest, seats = game.contest, range(len(game.players))
    choices = [] if seat is None else game.choices(seat)
    running = contest and contest.limit and contest.phase in (Phase.READING, Phase.PLAYING)
    return KumppaniView(
        mode=game.settings.mode,
        seat=seat,
        players=tuple(
            PlayerView(player.name, player.bot, len(game.teams[game.team_of(at)].yellow))
            for at, player in enumerate(game.players)
        ),
        waiting=tuple(at for at in seats if any(game.turn_choices(at))),
        moves=tuple(_offer(game, KumppaniMove(kind), target, language) for kind, target in choices),
        clock=contest.watch.countdown(contest.started_at, contest.limit)
        if contest and running
        else None,
        paused=bool(contest and contest.paused),
        messages=game.feed.visible_to(seat, language),
        outcome=_outcome(game, language),
        aloud=game.settings.aloud,
        phase=game.phase,
        teams=tuple(
            TeamView(
                game.named(team.seats).side(language),
                tuple(team.seats),
                team.pair,
                len(team.yellow),
                len(team.blue),
            )
            for team in game.teams
        ),
        team=None if seat is None else game.team_of(seat),
        turn=game.turn,
        reader=None if game.turn is None else game.teams[game.turn].reader,
        goal=GOAL,
        blue_spent=game.blue_spent,
        challenge=_challenge(contest, len(game.stock.drawn), seat, language) if contest else None,
        status=_status(game).side(language),
        recap=tuple(line.side(language) for line in game.recap),
        on_paper=game.settings.shared_keyboard,
    )


def _status(game: "Kumppani") -> Text:
    if game.contest and game.phase is Phase.REVIEW:
        return game.contest.verdict()
    team = game.turn if game.champion is None else game.champion
    named = "" if team is None else game.named(game.teams[team].seats)
    return worded(messages.STATUS[game.phase], team=named)


def _outcome(game: "Kumppani", language: Language) -> Outcome | None:
    if game.champion is None:
        return None
    return Outcome(tuple(game.teams[game.champion].seats), _status(game).side(language))


def _offer(game: "Kumppani", kind: KumppaniMove, target: Any, language: Language) -> Offer:
    label = LABELS[kind].format(language, subject=_subject(game, kind, target))
    return Offer(kind.value, target, kind in NEEDS_TEXT, label)


def _subject(game: "Kumppani", kind: KumppaniMove, target: Any) -> Text | str:
    match kind:
        case KumppaniMove.BEGIN | KumppaniMove.STEAL:
            return game.named(game.teams[target].seats)
        case KumppaniMove.SIT_OUT:
            return game.named([s for s in game.teams[game.team_of(target)].seats if s != target])
        case KumppaniMove.ARTIST | KumppaniMove.HIT | KumppaniMove.CREDIT:
            return game.players[int(target)].name
        case KumppaniMove.ACCEPT | KumppaniMove.REJECT if game.contest:
            return game.contest.round.submissions[int(target)].text
        case KumppaniMove.ANSWER if game.contest:
            card = game.contest.round.card
            return messages.ANSWER_LABELS.get(card.type, card.prompts[target])
    return TARGETS.get(target, "")


def _challenge(
    contest: Contest, number: int, seat: int | None, language: Language
) -> ChallengeView:
    round_, card, duel = contest.round, contest.round.card, contest.duel
    hidden = card.type is CardType.DRAW_AND_GUESS and not round_.may_judge(seat)
    prompts = () if hidden else card.prompts
    symbols = messages.symbols(card, contest.limit, on_paper=round_.context.on_paper)
    cause = (contest.objection or messages.TIED_VOTE).side(language)
    return ChallengeView(
        number=number,
        type=card.type,
        title=TITLES[card.type].format(language),
        blue=card.type.blue,
        instructions=messages.INSTRUCTIONS[card.type].format(language),
        prompts=prompts,
        about_players=tuple(at for at, prompt in enumerate(prompts) if asks_for_player(prompt)),
        figure=strokes_of(card.figure) if card.figure else (),
        needed=card.needed,
        must_be_correct=card.must_be_correct,
        seconds=contest.limit,
        talk=card.talk,
        paddles=card.paddles,
        symbols=tuple(symbol.side(language) for symbol in symbols),
        entrants=tuple(_entrant(round_, team, language) for team in round_.pairs),
        revealed=round_.revealed,
        answers=tuple(
            AnswerView(writer, prompt, text)
            for (writer, prompt), text in sorted(round_.answers.items())
            if round_.revealed or writer == seat
        ),
        drawings=tuple(
            DrawingView(artist, tuple(strokes))
            for artist, strokes in sorted(round_.drawings.items())
            if round_.sees_drawing(seat, artist)
        ),
        calls=tuple(
            _submission_view(submission, round_.may_judge(seat), language)
            for submission in round_.submissions
        ),
        sheet=card.sheet if round_.revealed else (),
        votes=tuple(VoteView(*vote) for vote in contest.votes.items()),
        winner=contest.winner if contest.phase is Phase.REVIEW else None,
        duel=DuelView(duel.teams, tuple(duel.rounds), duel.wins, cause) if duel else None,
    )


def _entrant(round_: Round, team: int, language: Language) -> EntrantView:
    score = round_.score(team) if round_.revealed else None
    shown = None if score is None else messages.number(score).side(language)
    return EntrantView(team, round_.artists.get(team), shown)


def _submission_view(submission: Submission, knows: bool, language: Language) -> SubmissionView:
    verdict = submission.verdict if knows else None
    return SubmissionView(
        id=submission.id,
        team=submission.team,
        prompt=submission.prompt,
        text=submission.text,
        stands=submission.stands,
        overruled=submission.overruled,
        certain=verdict.certain if verdict else None,
        message=verdict.message.side(language) if verdict else None,
    )
