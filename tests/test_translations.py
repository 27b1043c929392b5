import ast
import re

import pytest

import gamelab
from gamelab import InvalidOption
from tools import catalogues

FOLDERS = catalogues.catalogue_folders()


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def test_every_package_has_a_catalogue():
    assert {catalogues.ROOT / package for package in catalogues.PACKAGES} <= set(FOLDERS)


@pytest.mark.slow
@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: str(folder.relative_to(catalogues.ROOT)))
def test_a_catalogue_is_current_complete_and_keeps_the_placeholders(folder):
    wanted, stored = catalogues.wanted(folder), catalogues.stored(folder)
    assert catalogues.untranslated(wanted) == []
    assert {message.id for message in stored} == {message.id for message in wanted}
    for message in filter(lambda message: message.id, stored):
        for english, portuguese in zip(forms(message.id), forms(message.string), strict=True):
            assert set(re.findall(r"{.*?}", english)) == set(re.findall(r"{.*?}", portuguese)), english


@pytest.mark.slow
def test_no_message_hides_in_an_f_string():
    """Babel cannot see into one on Python 3.11."""
    trees = [ast.parse(path.read_bytes()) for folder in FOLDERS for path in catalogues.sources(folder)]
    strings = [node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.JoinedStr)]
    assert [text for text in map(ast.unparse, strings) if re.search(r"(\b_|gettext)\(['\"]", text)] == []


def test_catalogues_agree_since_they_are_chained():
    known = {}
    for folder in FOLDERS:
        for message in filter(lambda message: message.id, catalogues.stored(folder)):
            assert known.setdefault((message.context, message.id), message.string) == message.string, (
                message.id
            )


def test_choosing_a_language():
    assert gamelab.language("pt-BR") == gamelab.language() == "pt"
    with pytest.raises(InvalidOption, match="Não há o idioma"):
        gamelab.language("fr")
