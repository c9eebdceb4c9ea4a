import re

import pytest

from tests.support.manual import run_examples
from tests.support.programs import ROOT


def test_the_example_records_a_challenge(server, tmp_path):
    run_examples("README.md", server, tmp_path)


@pytest.mark.parametrize(
    "page", sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")]), ids=lambda p: p.name
)
def test_every_link_leads_somewhere(page):
    links = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text())
    assert [link for link in links if not (page.parent / link).exists()] == []
