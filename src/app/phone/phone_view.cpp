#include "app/phone/phone_view.h"

#include "words/problems.h"

#include <QBuffer>
#include <QJsonDocument>
#include <QTransform>

namespace marblewise::app {
namespace {

using namespace Qt::StringLiterals;
using phone::Status;

phone::Response responseWith(const QJsonObject& json) {
    return {Status::Ok, "application/json", QJsonDocument{json}.toJson(QJsonDocument::Compact)};
}

QJsonArray jsonOfBox(const QRect& box) {
    return {box.x(), box.y(), box.width(), box.height()};
}

QRect pixelsIn(const QImage& image, const QRectF& place) {
    return QTransform::fromScale(image.width(), image.height()).mapRect(place).toRect();
}

} // namespace

PhoneView::PhoneView(Games& games, SortGame& sort, ScreenshotReview& screenshot, Opener& opener,
                     Notice& notice)
    : m_games{games}, m_sort{sort}, m_screenshot{screenshot}, m_opener{opener}, m_notice{notice} {}

phone::Response PhoneView::answer(const QByteArray& route, const QUrlQuery& query) {
    const auto text = [&](const QString& name) {
        return query.queryItemValue(name, QUrl::FullyDecoded);
    };
    const auto doneIf = [](bool isDone) {
        return phone::Response{isDone ? Status::Done : Status::Conflict};
    };
    m_board.update();
    if (route == "GET state") {
        return responseWith(screen().json());
    }
    if (route == "GET board") {
        return responseWith(m_board.json());
    }
    if (route == "GET page" && !m_board.id().isEmpty()) {
        return {Status::Ok, phone::kHtmlType, m_board.page()};
    }
    if (route == "GET picture" && showsDraft() && m_screenshot.foundLevel()) {
        return picture();
    }
    if (route == "POST seek") {
        return doneIf(seek(text(u"board"_s), text(u"to"_s).toInt()));
    }
    if (route == "POST pick") {
        return doneIf(text(u"token"_s) == token() &&
                      pick(text(u"tube"_s).toInt(), text(u"slot"_s).toInt()));
    }
    if (route == "POST do") {
        return doneIf(text(u"token"_s) == token() && act(text(u"act"_s)));
    }
    return {Status::NotFound};
}

void PhoneView::read(std::string picture) {
    m_notice.dismiss();
    m_opener.openUpload(std::move(picture), [this](const Intake& intake) {
        m_hasCellOpen &= intake.kind == Intake::Kind::Refused;
        if (intake.kind == Intake::Kind::Opened && !intake.entry.error &&
            m_sort.doubts().isEmpty()) {
            m_sort.solve();
            for (const Problem& note : intake.entry.notes) {
                m_notice.add(words::describe(note, intake.entry.puzzle->looks));
            }
        }
        m_news = m_notice.text();
    });
}

bool PhoneView::showsDraft() const {
    return &m_games.shown() == &m_sort && m_sort.editor()->isActive();
}

PhoneScreen PhoneView::screen() {
    m_board.update();
    PhoneScreen screen;
    Game& game = m_games.shown();
    const int cursor = std::min(game.history().cursor(), m_board.length());
    if (showsDraft()) {
        screen.showDraft(m_sort, m_screenshot.doubtfulPieces(), m_hasCellOpen);
        if (m_screenshot.foundLevel()) {
            screen.set("picture", pictureJson());
        }
    } else if (!m_board.id().isEmpty()) {
        screen.showGame(game);
        if (&game == &m_sort) {
            screen.showQuestion(m_sort);
        }
    }
    if (m_opener.isBusy()) {
        screen.set("news", tr("Reading the picture…"));
    } else if (!m_news.isEmpty() && m_news == m_notice.text()) {
        screen.showNews(m_notice);
    }
    screen.set("board", m_board.id());
    screen.set("cursor", cursor);
    screen.set("isBusy", m_opener.isBusy() || game.solver()->isSearching());
    screen.set("token", QString::number(qHashMulti(0, m_board.id(), cursor, m_answers,
                                                   screen.json()[u"rings"].toArray())));
    return screen;
}

QRect PhoneView::pictureBox() const {
    return pixelsIn(m_screenshot.image().value<QImage>(), m_screenshot.crop());
}

QJsonObject PhoneView::pictureJson() const {
    const auto image = m_screenshot.image().value<QImage>();
    QJsonArray doubts;
    for (const QVariant& place : m_screenshot.doubts()) {
        doubts += jsonOfBox(pixelsIn(image, place.toRectF()));
    }
    return {{u"id"_s, QString::number(image.cacheKey())},
            {u"box"_s, jsonOfBox(pictureBox())},
            {u"doubts"_s, doubts}};
}

phone::Response PhoneView::picture() const {
    constexpr int kQuality = 85;
    QBuffer jpeg;
    m_screenshot.image().value<QImage>().copy(pictureBox()).save(&jpeg, "JPEG", kQuality);
    return {Status::Ok, "image/jpeg", jpeg.data()};
}

bool PhoneView::seek(const QString& board, int cursor) {
    Timeline& timeline = *m_games.shown().timeline();
    if (board.isEmpty() || board != m_board.id() || m_games.shown().editor()->isActive()) {
        return false;
    }
    m_news.clear();
    cursor = std::clamp(cursor, 0, m_board.length());
    timeline.takeOver();
    // One step is shown in the window as a move.
    cursor == timeline.cursor() + 1 ? timeline.stepForward() : timeline.seek(cursor);
    return true;
}

bool PhoneView::pick(int tube, int slot) {
    m_news.clear();
    if (showsDraft()) {
        m_sort.editor()->moveCursor(tube, slot);
        m_hasCellOpen = true;
    } else if (&m_games.shown() == &m_sort) {
        m_sort.question()->pick(tube, slot);
    }
    return true;
}

bool PhoneView::act(const QString& name) {
    const PhoneScreen::Act named = screen().actNamed(name);
    if (!named) {
        return false;
    }
    if (!name.startsWith(u"news")) {
        m_notice.dismiss();
    }
    ++m_answers;
    m_hasCellOpen = false;
    named();
    m_news = m_notice.text();
    return true;
}

} // namespace marblewise::app
