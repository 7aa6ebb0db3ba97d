import pytest


@pytest.mark.parametrize(
    ("headers", "code", "title"),
    [
        ({"accept-language": "nl, en;q=0.2, fr-CA;q=0.8"}, "fr", "Explorateur · Ninefold"),
        (
            {"accept-language": "fr", "cookie": "ninefold-language=la"},
            "la",
            "Explorator · Ninefold",
        ),
        (
            {"accept-language": "de;q=x", "cookie": "ninefold-language=."},
            "en",
            "Explorer · Ninefold",
        ),
    ],
)
def test_a_page_obeys_the_cookie_and_then_the_browser(shared, headers, code, title):
    page = shared.get("/explore", headers=headers)
    assert f'<html lang="{code}"' in page.text
    assert title in page.text
    assert "Cookie" in page.headers["vary"]
