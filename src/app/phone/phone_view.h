#pragma once

#include "app/files/opener.h"
#include "app/phone/phone_board.h"
#include "app/phone/phone_screen.h"
#include "phone/http_server.h"

namespace marblewise::app {

/// Answers the phone's page from the window's models, and passes its taps on to them.
class PhoneView {
    Q_DECLARE_TR_FUNCTIONS(PhoneView)

public:
    PhoneView(Games& games, SortGame& sort, ScreenshotReview& screenshot, Opener& opener,
              Notice& notice);

    /// The routes are in docs/phone.md.
    phone::Response answer(const QByteArray& route, const QUrlQuery& query);
    void read(std::string picture);
    /// It changes with what the phone shows, and an answer counts only while it holds.
    QString token() { return screen().json()[u"token"].toString(); }

private:
    PhoneScreen screen();
    bool showsDraft() const;
    QRect pictureBox() const;
    QJsonObject pictureJson() const;
    phone::Response picture() const;
    bool seek(const QString& board, int cursor);
    bool pick(int tube, int slot);
    bool act(const QString& name);

    Games& m_games;
    SortGame& m_sort;
    ScreenshotReview& m_screenshot;
    Opener& m_opener;
    Notice& m_notice;
    PhoneBoard m_board{m_games};
    /// The window's notice, if the phone brought it about. Others may name the user's files.
    QString m_news;
    bool m_hasCellOpen = false;
    int m_answers = 0;
};

} // namespace marblewise::app
