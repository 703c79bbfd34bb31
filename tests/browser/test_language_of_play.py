import pytest
from playwright.sync_api import expect


@pytest.mark.parametrize("worker", ["block", "allow"])
def test_playing_alone_from_the_spanish_page_of_an_english_phone_is_in_spanish(open_phone, worker):
    phone = open_phone(service_workers=worker)
    if worker == "allow":
        phone.page.goto("/play/setup/")
        phone.page.wait_for_function("() => navigator.serviceWorker.controller")
    phone.page.goto("/es/")
    phone.tap("Jugar a solas")
    phone.is_connected()
    phone.page.goto(phone.page.url)
    expect(phone.page.locator("html")).to_have_attribute("lang", "es")
    phone.says("Tu palabra")


def test_playing_a_spanish_pack_with_computers_keeps_the_pack_and_the_language(phone):
    phone.page.goto("/es/words/animales/")
    phone.page.locator("a.primary[href*='pack=animales']").click()
    phone.unfold("Jugadores")
    phone.page.locator("[name=players]").fill("2")
    phone.page.locator("[data-offer='2'] button").click()
    phone.is_connected()
    expect(phone.page.locator("html")).to_have_attribute("lang", "es")
    phone.says("Animales")
