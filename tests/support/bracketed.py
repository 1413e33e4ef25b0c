"""A language with a few given translations. Every other message is its English between ⟦ and ⟧."""

import gettext


class Bracketed(gettext.NullTranslations):
    def __init__(self, words):
        super().__init__()
        self._words = words

    def gettext(self, message):
        return self._words.get(message, f"⟦{message}⟧")

    def pgettext(self, context, message):
        return self.gettext(message)

    def ngettext(self, singular, plural, count):
        return self.gettext(singular if count == 1 else plural)
