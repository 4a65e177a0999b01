"""Uses the workshop as a person does, on a server or in the app."""

FORM = ".row-form:not([hidden])"


class Editor:
    """`visitor` is a `Visitor` or an `AppUser`. `presses` counts its taps and keys."""

    def __init__(self, visitor):
        self.visitor = visitor
        self.presses = 0

    @property
    def page(self):
        return self.visitor.page

    def leaving(self):
        return self.visitor.leaving() if self._is_app else self.page.expect_navigation()

    @property
    def _is_app(self):
        return hasattr(self.visitor, "leaving")

    def press(self, selector):
        self.presses += 1
        target = self.page.locator(selector).locator("visible=true").first
        target.tap() if self.visitor.hands == "touch" else target.click()

    def follow(self, selector):
        with self.leaving():
            self.press(selector)
        return self

    def create(self, game, start="addon", name=""):
        """From the home page. `start` is addon, blank, default or copy."""
        self.follow('a[href="/workshop"]').follow(f'a[href="/workshop/new/{game}"]')
        self.press(f"[name=start][value={start}]")
        self.page.fill("[name=name]", name)
        return self.follow(".start button").saved()

    def saved(self):
        self.page.wait_for_selector(f'body[data-status="saved"]:not(:has({FORM}.uploading))')
        return self

    def add(self):
        self.press("#add")
        return self

    def keys(self, words):
        """Keys of the keypad, such as "S observation frog grub / beetle < 3 next".

        A list's name and a colon, as in "needs:", points at that list.
        """
        for word in words.split():
            if word.endswith(":"):
                self.press(f'{FORM} [data-slot="{word[:-1]}"] .slot-name')
                continue
            named = {"next": "[data-next]", "erase": "[data-mark=erase]"}.get(word)
            values = ", ".join(f'[data-{kind}="{word}"]' for kind in ("word", "choice", "letter"))
            self.press(f"{FORM} .keypad :is({named or values})")
        return self

    def type(self, *keys):
        keyboard = (self.visitor.tab if self._is_app else self.page).keyboard
        for key in keys:
            self.presses += 1
            keyboard.press(key)
        return self

    def field(self, column):
        return self.page.locator(f'{FORM} [name="{column}"]')

    def open(self, text):
        """From the grid, the first component that a search for `text` finds."""
        self.page.fill("#search", text)
        self.press("#pieces:not([aria-busy]) .piece")
        return self

    def close(self):
        """Back to the grid, where a phone's pane covers it."""
        if self.page.is_visible("#close"):
            self.press("#close")
            self.page.wait_for_selector("#close", state="hidden")
        return self

    def photo(self, content, use="photo", name="photo.jpg"):
        """`use` is photo, for the art, or face."""
        self.press(f"{FORM} [name=photo-use][value={use}]")
        file = {"name": name, "mimeType": "image/jpeg", "buffer": content}
        self.page.set_input_files(f"{FORM} .upload input", file)
        return self.saved()

    def make_pdf(self, path, **choices):
        """On the page for printing. Returns the name that the file is offered under."""
        for name, value in choices.items():
            self.page.select_option(f"[name={name}]", value)
        self.press("#make-pdf")
        with (self.visitor.tab if self._is_app else self.page).expect_download() as download:
            self.press("#save-pdf")
        download.value.save_as(path)
        return download.value.suggested_filename
