"""The duties that come with what the packages bundle."""

import re

import pytest

from piggy_bank import ASSETS
from tools.packaging.shell import PackagingError
from tools.packaging.sources import SOURCES, check_offered


def test_every_notice_is_in_the_credits_and_every_link_there_leads_somewhere():
    links = re.findall(r"\]\(([^)]+)\)", (ASSETS / "CREDITS.md").read_text(encoding="utf-8"))
    assert [link for link in links if not (ASSETS / link).exists()] == []
    assert {*(ASSETS / "licences").iterdir()} <= {ASSETS / link for link in links}


@pytest.mark.parametrize("stray", ["libmpg123-1a2b.so.0", "libglib-2.0.0.dylib"])
def test_a_build_is_refused_if_a_librarys_exact_source_is_not_offered(tmp_path, stray):
    for source in SOURCES:
        (tmp_path / f"{source.name}.so").write_bytes(f"\0{source.version}\0".encode())
    check_offered(tmp_path)
    (tmp_path / stray).write_bytes(b"\0version 9.9\0")
    with pytest.raises(PackagingError, match=stray):
        check_offered(tmp_path)
