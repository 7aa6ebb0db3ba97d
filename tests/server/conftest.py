from contextlib import ExitStack
from datetime import UTC, datetime

import pytest
from fastapi.testclient import TestClient

from ninefold.server.daily import rules
from ninefold.server.options import Options
from ninefold.server.site import create_app
from tools.servers import postgres_programs, running_postgres


@pytest.fixture(scope="session")
def folder(tmp_path_factory):
    """A stand-in for the built studio."""
    app = tmp_path_factory.mktemp("app")
    (app / "index.html").write_text("<title>Ninefold</title>")
    (app / "engine").mkdir()
    (app / "engine" / "python.wasm").write_bytes(bytes(10_000))
    return app


@pytest.fixture
def serve(folder):
    """Starts a server with some options, and gives its client."""
    with ExitStack() as running:

        def start(address="192.0.2.1", **options):
            app = create_app(folder, Options(**options))
            return running.enter_context(TestClient(app, client=(address, 1)))

        yield start


@pytest.fixture(scope="session")
def shared(folder):
    """One server, and so one start of its workers, for the tests that leave no trace."""
    with TestClient(create_app(folder, Options("sqlite://", patience=120))) as client:
        yield client


@pytest.fixture
def day_30(monkeypatch):
    monkeypatch.setattr(rules, "now", lambda: datetime(2026, 11, 5, 9, 30, tzinfo=UTC))


@pytest.fixture(scope="session")
def postgres():
    if not (programs := postgres_programs()):
        pytest.skip("needs PostgreSQL: sh tools/install_for_tests.sh postgres")
    with running_postgres(programs, durable=False) as server:
        yield server


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=pytest.mark.slow)])
def database(request, tmp_path):
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/data/times.db"
    return request.getfixturevalue("postgres").new_database()
