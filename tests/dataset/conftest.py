import pytest
from distributed import LocalCluster
from wikis import NEW, OLD, dump

from fruit_lsp.tools import main


@pytest.fixture(scope="package")
def scheduler():
    """The address of a scheduler with two worker processes, all on loopback."""
    with LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address="127.0.0.1:0",
        scheduler_kwargs={"dashboard": False},
        memory_limit=0,
    ) as cluster:
        cluster.wait_for_workers(2)
        yield cluster.scheduler_address


@pytest.fixture(scope="package")
def dumps(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dumps")
    (folder / "old.xml").write_bytes(dump(OLD, "2018-06-01"))
    (folder / "new.xml").write_bytes(dump(NEW, "2022-06-01"))
    return folder / "old.xml", folder / "new.xml"


@pytest.fixture
def fruit(capsys):
    """Runs `fruit`, and gives its exit code, output and errors."""

    def fruit(*arguments):
        capsys.readouterr()
        return main(list(map(str, arguments))), *capsys.readouterr()

    return fruit
