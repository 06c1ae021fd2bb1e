"""The designer's whole job, in a browser."""

import io
from pathlib import Path

from openpyxl import load_workbook
from playwright.sync_api import expect
from pypdf import PdfReader

ANIMALS = ["Gato", "Rato", "Sapo", "Pato", "Lobo", "Urso", "Zebra", "Jirafa"]


def saved(page, button):
    with page.expect_download() as download:
        page.get_by_role("button", name=button).click()
    return io.BytesIO(download.value.path().read_bytes())


def test_from_the_template_to_the_pdf(phone, inspect, tmp_path):
    page, path = phone("#cards"), tmp_path / "bichos.xlsx"
    page.get_by_text("Como é a planilha").click()
    inspect(page, "cards-empty")
    book = load_workbook(saved(page, "modelo"))
    for keyword in ANIMALS:
        book["Cartas"].append(["Animal", keyword])
    book.save(path)
    page.locator("[type=file]").set_input_files(path)
    expect(page.locator(".ruling header")).to_have_attribute("data-colour", "maybe")
    expect(page.locator(".findings li")).to_contain_text("bichos.xlsx · Cartas · B9")
    page.get_by_text("Opções de impressão").click()
    inspect(page, "cards-warned")

    book["Cartas"]["B9"] = "Girafa"
    book.save(path)
    assert b"Jirafa" in saved(page, "HTML").read()
    page.get_by_role("button", name="English").click()
    expect(page.locator(".findings li")).to_contain_text("looks misspelled")

    page.locator("[type=file]").set_input_files(path)
    expect(page.locator(".ruling header")).to_contain_text("All clear!")
    page.get_by_text("Printing options").click()
    page.get_by_label("The set's name").fill("Zoo ♥")
    page.get_by_label("Backs", exact=True).uncheck()
    (front,) = PdfReader(saved(page, "PDF")).pages
    assert {"Girafa", "Zoo"} <= set(front.extract_text().split())
    expect(page.locator("#toast")).to_contain_text("lacks ♥")


def test_a_dropped_kumppani_deck_counts_its_cards(phone):
    page = phone("#cards")
    dropped = page.evaluate_handle(
        """text => {
            const transfer = new DataTransfer();
            transfer.items.add(new File([text], "meu.csv"));
            return transfer;
        }""",
        (Path(__file__).parents[1] / "cards/kumppani/deck-1.csv").read_text(encoding="utf-8"),
    )
    page.locator(".drop").dispatch_event("drop", {"dataTransfer": dropped})
    expect(page.locator(".figures li").first).to_contain_text("cartas")
    expect(page.get_by_role("button", name="PDF")).to_have_count(0)
