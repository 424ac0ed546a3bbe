"""The lines that a room writes about its people."""

from zhopa.protocol.notices import News
from zhopa.text.names import shown_name
from zhopa.text.phrase import Phrase


def news_text(news: News, you: int | None) -> Phrase:
    """`you` is the reader's id."""
    return Phrase(
        f"news-{news.kind.replace('_', '-')}",
        who="you" if news.id == you else "other",
        name=shown_name(news.name, None),
    )
