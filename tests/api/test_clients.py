"""The service as other people's programs meet it: a generated client, `/docs` and our example."""

import io
import json
import os
import pkgutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module
from pathlib import Path
from threading import Event

import httpx
import pytest

ROOT = Path(__file__).parents[2]
DECK = b"animal: Gato, Rato, Girafa, Baleia, Coruja, Tatu, Sapo, Abelha"


@pytest.fixture(scope="module")
def url(serve, tmp_path_factory):
    return serve(f"sqlite:///{tmp_path_factory.mktemp('rooms') / 'rooms.sqlite'}").url


@pytest.fixture(scope="module")
def schema(url):
    return httpx.get(f"{url}/openapi.json", timeout=30).json()


class Generated:
    """Has the generated package's models as attributes, and notes which operations were called."""

    def __init__(self, url):
        self._url, self._package = url, import_module("juiz_client")
        self.File = import_module("juiz_client.types").File
        routes = import_module("juiz_client.api")
        modules = pkgutil.walk_packages(routes.__path__, f"{routes.__name__}.")
        self.operations = {m.name.rpartition(".")[2]: m.name for m in modules if not m.ispkg}
        self.called = set()

    def __getattr__(self, name):
        return getattr(import_module("juiz_client.models"), name)

    def client(self, token=None, **settings):
        settings |= {"base_url": self._url, "raise_on_unexpected_status": True, "timeout": 60}
        if token:
            return self._package.AuthenticatedClient(token=token, **settings)
        return self._package.Client(**settings)

    def __call__(self, operation, *path, token=None, client=None, **arguments):
        self.called.add(operation)
        send = import_module(self.operations[operation]).sync_detailed
        with client or self.client(token) as connected:
            return send(*path, client=connected, **arguments).parsed


@pytest.fixture(scope="module")
def api(url, schema, tmp_path_factory):
    folder = tmp_path_factory.mktemp("client")
    (folder / "openapi.json").write_text(json.dumps(schema))
    (folder / "config.json").write_text('{"post_hooks": []}')
    options = "--path openapi.json --config config.json --meta none --output-path juiz_client"
    generator = [sys.executable, "-m", "openapi_python_client", "generate", "--fail-on-warning"]
    subprocess.run([*generator, *options.split()], cwd=folder, check=True)
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(folder)
        yield Generated(url)


def test_a_generated_client_works_on_every_route(api, schema):
    for use in (ask_for_rulings, design_a_deck, play_a_room):
        use(api)
    assert api("healthz").status == api("healthz_rooms").status == "ok"
    assert "juiz_refusals_total{" in api("metrics")
    declared = {one["operationId"] for path in schema["paths"].values() for one in path.values()}
    assert api.called == declared


def ask_for_rulings(api):
    clue = api.ClueQuestion(keyword="Pão", clue="padaria", letters=["P"])
    guess = api.GuessQuestion(keyword="Peru", guess="Lima", category=api.Category.LUGAR)
    pair = api.MatchQuestion(a="12", b="doze")
    assert api("validate_clue", body=clue).reason is api.ClueReason.DERIVED
    assert api("judge_guess", body=guess, language=api.Language.EN).message.startswith("Correct")
    assert api("match_answers", body=pair).same
    assert not api("validate_clue_batch", body=api.BatchClueQuestion([clue])).results[0].valid
    assert api("match_answers_batch", body=api.BatchMatchQuestion([pair])).results[0].same
    empty = api.GuessQuestion(keyword="Peru", guess="!")
    good, bad = api("judge_guess_batch", body=api.BatchGuessQuestion([guess, empty])).results
    assert (good.hit, bad.error.code) == (True, "empty")
    assert api("judge_guess", body=empty) == bad
    assert api("suggest_clues", body=api.SuggestionQuestion(keyword="Baleia")).clues
    assert api("explain", body=api.WordQuestion(word="aipim")).senses


def design_a_deck(api):
    def deck():
        return api.File(io.BytesIO(DECK), "bichos.txt")

    form = api.CheckCardsFilesBody(file=[deck()], against=[deck()])
    assert {one.code for one in api("check_cards", body=form).findings} >= {"in_other_deck"}
    assert api("check_cards", body=deck()).keywords[0].category is api.Category.ANIMAL
    assert api("report_cards", body=deck()).payload.read(15) == b"<!doctype html>"
    assert api("report_cards", body=deck(), report=api.ReportFormat.XLSX).payload.read(2) == b"PK"
    assert api("print_cards", body=deck(), backs=False).payload.read(4) == b"%PDF"
    assert api("card_template").payload.read(2) == b"PK"


def play_a_room(api):
    host = api("open_room", body=api.OpenRoomRequest(name="Ana", mode=api.Mode.DYNAMIC))
    code = host.room.code

    def command(name, **fields):
        body = api.CommandRequest(type_=api.RoomCommand(name), **fields)
        return api("give_command", code, body=body, token=host.token)

    def set_options(**options):
        return api("set_options", code, body=api.RoomOptions(**options), token=host.token)

    assert api("check_code", code) is api("send_heartbeat", code, token=host.token) is None
    assert api("invite", code).url.endswith(code)
    guests = [api("join_room", code, body=api.JoinRequest(name=n)) for n in ("Bia", "Caio", "Duda")]
    tokens = [one.token for one in (host, *guests)]
    deck = api.File(io.BytesIO(DECK))
    assert api("upload_deck", code, body=deck, name="bichos", token=host.token).deck == "bichos"
    assert api("use_built_in_deck", code, token=host.token).deck is None
    assert set_options(seconds=600).mode == "dynamic"

    set_options(mode=api.Mode.KUMPPANI, seconds=None)
    assert isinstance(command("start").game, api.KumppaniView)
    command("end")
    set_options(mode=api.Mode.COOPERATIVE)
    game = command("start").game
    while not game.outcome:
        views = ((token, api("view_room", code, token=token).game) for token in tokens)
        token, offer = next(
            (token, offer)
            for token, view in views
            for offer in view.moves
            if offer.type_ in ("hit", "choose", "pick", "start")
        )
        text = "Zeferino" if offer.needs_text else ""
        move = api.MoveRequest(type_=offer.type_, target=offer.target, text=text)
        game = api("make_move", code, body=move, token=token).game
    assert isinstance(api("download_overrulings", code, token=host.token), str)
    command("end")

    # This generator reads a stream whole, and a stream ends with its seat.
    streaming = Event()
    hooks = {"event_hooks": {"response": [lambda _: streaming.set()]}}
    follower = api.client(tokens[3], httpx_args=hooks)
    with ThreadPoolExecutor() as pool:
        events = pool.submit(api, "follow_room", code, client=follower)
        assert streaming.wait(30)
        api("view_room", code, token=host.token)
        command("remove", seat=3)
    first = json.loads(events.result().partition("\n")[0].removeprefix("data:"))
    assert api.RoomView.from_dict(first).seats[3].name == "Duda"


def test_no_two_schemas_share_a_name(schema):
    titles = [one["title"] for one in schema["components"]["schemas"].values()]
    assert len(set(titles)) == len(titles)


def test_every_body_in_the_docs_has_an_example_that_runs(url, schema):
    def example_of(operation):
        content = next(iter(operation["requestBody"]["content"].values()))
        name = content["schema"].get("$ref", "").rpartition("/")[2]
        return content.get("example") or schema["components"]["schemas"][name]["examples"][0]

    bodies = {
        (method, path): example_of(operation)
        for path, operations in schema["paths"].items()
        for method, operation in operations.items()
        if "requestBody" in operation
    }
    with httpx.Client(base_url=url, timeout=60) as client:
        host = client.post("/rooms", json=bodies["post", "/rooms"]).json()
        client.headers["Authorization"] = f"Bearer {host['token']}"
        room = f"/rooms/{host['room']['code']}"
        # A game can start only at the end, on a whole deck.
        playing = [("post", f"/rooms/{{code}}/{end}") for end in ("commands", "moves")]
        for method, path in [*(at for at in bodies if at not in playing), *playing]:
            if (method, path) == playing[0]:
                client.delete(f"{room}/deck")
            address = path.replace("/rooms/{code}", room)
            reply = client.request(method, address, json=bodies[method, path])
            assert reply.is_success, (path, reply.text)
            assert '"error":{' not in reply.text


def test_the_chat_bot_referees_a_round(url):
    chat = "Ana: /palavra Cachorro, LC\nAna: latido\nAna: cachorrinho\nBia: gato\nBia: ...\n"
    posts = subprocess.check_output(
        [sys.executable, "-I", "-S", "-X", "utf8", ROOT / "examples/chat_bot.py", url],
        input=f"{chat}Caio: poodle\nBia: parabéns\n",
        encoding="utf-8",
        env=os.environ | {"no_proxy": "*"},
    )
    assert posts.splitlines() == [
        "Ana dá as dicas. Letras: LC.",
        "Dica válida.",
        "Dica inválida.",
        "Bia: Não acertou.",
        "Não entendi (guess: não tem nenhuma letra nem número).",
        "Caio: Acertou!",
        "Acertou: poodle é um tipo de cachorro.",
    ]
