"""Drives every route from the OpenAPI schema, with requests that obey it and that do not."""

import pytest
import schemathesis
from hypothesis import HealthCheck, given, settings
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance, status_code_conformance

from juiz.games.modes import MODES
from juiz.rooms.service import Rooms

CHECKS = [not_a_server_error, status_code_conformance, response_schema_conformance]


@pytest.mark.parametrize("mode", list(schemathesis.GenerationMode))
def test_no_request_gets_a_reply_outside_the_schema(client, subtests, mode):
    schema = schemathesis.openapi.from_asgi("/openapi.json", client.app)
    for found in schema.get_all_operations():
        operation = found.ok()
        if mode is schemathesis.GenerationMode.NEGATIVE and not operation.body:
            continue

        @given(operation.as_strategy(generation_mode=mode))
        @settings(max_examples=15, suppress_health_check=list(HealthCheck))
        def check(case):
            case.call_and_validate(checks=CHECKS)

        with subtests.test(operation.label):
            check()


@pytest.fixture
def open_room(client, referee, monkeypatch, tmp_path):
    """Gives the code of a room of four, and its host's headers. Streams end after one event."""

    async def one_event(rooms, visit, heartbeats):
        yield await rooms.view(visit)

    monkeypatch.setattr(Rooms, "follow", one_event)
    # New allowances, since random codes use up the attempts to join.
    client.app.state.rooms = Rooms(
        client.app.state.houses, f"sqlite:///{tmp_path / 'rooms.sqlite'}"
    )

    def open_(mode):
        host = client.post("/rooms", json={"name": "Ana", "mode": mode, "aloud": False}).json()
        code = host["room"]["code"]
        for name in ("Bia", "Caio", "Duda"):
            client.post(f"/rooms/{code}/seats", json={"name": name}).raise_for_status()
        return code, {"Authorization": f"Bearer {host['token']}"}

    return open_


@pytest.mark.parametrize("generation", list(schemathesis.GenerationMode))
@pytest.mark.parametrize("game", [None, "kumppani"])
def test_nor_does_a_request_from_a_real_seat(client, open_room, subtests, generation, game):
    schema = schemathesis.openapi.from_asgi("/openapi.json", client.app)
    for found in schema.include(path_regex="{code}").get_all_operations():
        operation = found.ok()
        if generation is schemathesis.GenerationMode.NEGATIVE and not operation.body:
            continue
        code, headers = open_room(game or "cooperative")
        if game:
            client.post(f"/rooms/{code}/commands", json={"type": "start"}, headers=headers)
        with subtests.test(operation.label):
            assert drive(operation.as_strategy(generation_mode=generation), code, headers) - {
                401,
                404,
            }


def drive(cases, code, headers):
    """Gives the statuses that came back."""
    statuses = set()

    @given(cases)
    @settings(max_examples=8, suppress_health_check=list(HealthCheck))
    def check(case):
        case.path_parameters, case.headers = {"code": code}, headers
        case.query = {**(case.query or {}), "language": "en"}
        statuses.add(case.call_and_validate(checks=CHECKS).status_code)

    check()
    return statuses


@pytest.mark.parametrize("game", list(MODES))
def test_the_views_of_a_game_under_way_fit_the_schema(client, open_room, game):
    schema = schemathesis.openapi.from_asgi("/openapi.json", client.app)
    code, headers = open_room(game)

    def post(ending, body):
        case = schema[f"/rooms/{{code}}/{ending}"]["POST"].Case(
            path_parameters={"code": code}, headers=headers, body=body
        )
        return case.call_and_validate(checks=CHECKS).json()["game"]

    view = post("commands", {"type": "start"})
    for _ in range(3):
        offer = view["moves"][0]
        text = "casa" if offer["needs_text"] else ""
        view = post("moves", {"type": offer["type"], "target": offer["target"], "text": text})
    assert view["mode"] == game
