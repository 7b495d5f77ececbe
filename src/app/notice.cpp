#include "app/notice.h"

namespace marblewise::app {

void Notice::show(Kind kind, const QString& text, std::vector<Offer> offers) {
    m_kind = kind;
    m_text = text;
    m_offers = std::move(offers);
    Q_EMIT changed();
}

void Notice::add(const QString& text, const std::vector<Offer>& offers) {
    m_offers.insert(m_offers.end(), offers.begin(), offers.end());
    show(m_text.isEmpty() ? Kind::Lasting : std::max(m_kind, Kind::Lasting),
         (m_text + u' ' + text).trimmed(), m_offers);
}

void Notice::take(int offer) {
    if (offer >= 0 && offer < std::ssize(m_offers)) {
        const auto act = m_offers[offer].act;
        dismiss();
        act();
    }
}

void Notice::dismiss() {
    if (!m_text.isEmpty()) {
        show(m_kind, {});
    }
}

QStringList Notice::offers() const {
    QStringList labels;
    for (const Offer& offer : m_offers) {
        labels += offer.label;
    }
    return labels;
}

} // namespace marblewise::app
