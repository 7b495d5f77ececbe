#include "app/phone/phone_link.h"

#include "app/files/exporter.h"
#include "app/sort/sort_colours.h"
#include "phone/qr_code.h"
#include "picture/page/page.h"
#include "words/problems.h"

#include <QJsonArray>
#include <QNetworkInterface>

namespace marblewise::app {
namespace {

using namespace Qt::StringLiterals;

QJsonArray jsonOf(const QList<ColourChoice>& choices, const puzzle::Looks& looks) {
    QJsonArray all;
    for (const ColourChoice& choice : choices) {
        const art::BallStyle style = art::styleOf(*colourNamed(choice.symbol), looks);
        all += QJsonObject{{u"symbol"_s, choice.symbol},
                           {u"name"_s, choice.name},
                           {u"letter"_s, choice.label},
                           {u"fill"_s, style.fill.name()},
                           {u"ink"_s, art::inkOn(style.fill).name()},
                           {u"possible"_s, choice.isPossible}};
    }
    return all;
}

} // namespace

PhoneLink::PhoneLink(Games& games, SortGame& sort, Opener& opener, Notice& notice)
    : m_games{games}, m_sort{sort}, m_opener{opener}, m_notice{notice} {
    m_idle.setInterval(std::chrono::minutes{30});
    connect(&m_idle, &QTimer::timeout, this, [this] {
        stop();
        m_notice.show(Notice::Kind::Lasting, tr("The phone link was idle, and has ended."));
    });
    connect(&sort, &SortGame::recognised, this, [this] { showFinding(m_sort); });
    for (Game* game : games.all()) {
        const auto show = [this, game] { showFinding(*game); };
        connect(game->solver(), &Solver::changed, this, show);
        connect(game->undoAdvice(), &UndoAdvice::changed, this, show);
        connect(game->unsolvableHelp(), &UnsolvableHelp::changed, this, show);
    }
}

QStringList PhoneLink::addresses() {
    std::multimap<int, QString> ranked;
    for (const QNetworkInterface& network : QNetworkInterface::allInterfaces()) {
        for (const QNetworkAddressEntry& entry : network.addressEntries()) {
            if (network.flags().testFlag(QNetworkInterface::IsRunning) &&
                entry.ip().protocol() == QAbstractSocket::IPv4Protocol) {
                ranked.emplace(
                    entry.ip().isLoopback()                         ? 3
                    : network.type() == QNetworkInterface::Wifi     ? 0
                    : network.type() == QNetworkInterface::Ethernet ? 1
                                                                    : 2,
                    u"%1 (%2)"_s.arg(entry.ip().toString(), network.humanReadableName()));
            }
        }
    }
    QStringList names;
    for (const auto& [rank, name] : ranked) {
        names += name;
    }
    return names;
}

void PhoneLink::start(const QString& address) {
    stop();
    const QString host = address.section(u' ', 0, 0);
    const auto read = [this](std::string bytes) {
        m_opener.openUpload(std::move(bytes), std::bind_front(&PhoneLink::showIntake, this));
    };
    m_link = phone::Link::listenOn(host, {read, std::bind_front(&PhoneLink::accept, this),
                                          std::bind_front(&PhoneLink::learn, this)});
    m_problem = m_link ? QString{}
                       : tr("Marblewise cannot listen on %1. Choose another address.").arg(host);
    if (m_link) {
        m_qrCode = phone::qrCodeOf(url());
        m_idle.start();
        showFinding(m_games.shown());
    }
    Q_EMIT changed();
}

void PhoneLink::stop() {
    m_link.reset();
    m_idle.stop();
    m_drawing.cancel();
    m_page.clear();
    m_qrCode = {};
    Q_EMIT changed();
}

void PhoneLink::showIntake(const Intake& intake) {
    const auto& [kind, entry] = intake;
    if (kind != Intake::Kind::Opened) {
        if (kind == Intake::Kind::Refused || m_sort.timeline()->isWon()) {
            tell(kind == Intake::Kind::Refused ? words::describe(*entry.error)
                                               : tr("This level is solved."));
        }
        return;
    }
    m_doubted = m_sort.editor()->draftPuzzle();
    QStringList doubts;
    for (const Problem& doubt : entry.error ? std::vector{*entry.error} : entry.doubts) {
        doubts += words::describe(doubt, entry.puzzle->looks);
    }
    if (doubts.isEmpty()) {
        m_sort.solve();
        return;
    }
    doubts += entry.error
                  ? tr("Mend it on the computer, or send another screenshot.")
                  : tr("Compare this with your game. If it differs, mend it on the computer.");
    publish({{u"message"_s, doubts.join(u' ')}, {u"doubted"_s, !entry.error}},
            picture::ExportContent{.puzzle = *entry.puzzle, .ownMoves = true});
}

void PhoneLink::accept() {
    if (m_sort.editor()->isActive() && m_sort.editor()->draftPuzzle() == m_doubted) {
        m_games.show(puzzle::Game::Sort);
        m_sort.acceptReading();
        m_sort.solve();
    } else {
        tell(tr("The game on the computer has changed. Send a new screenshot."));
    }
}

void PhoneLink::learn(Colour colour) {
    const puzzle::History& history = m_sort.history();
    if (m_askedIn && !m_sort.editor()->isActive() && history.puzzle() == m_askedIn->puzzle() &&
        history.line() == m_askedIn->line()) {
        m_sort.timeline()->seek(history.length());
        m_sort.learn(symbolText(colour));
    } else {
        tell(tr("The game on the computer has changed. Send a new screenshot."));
    }
}

void PhoneLink::showFinding(Game& game) {
    Solver& solver = *game.solver();
    if (!isActive() || !solver.finding() ||
        (solver.isSearching() && solver.finding()->here.moves.empty())) {
        return;
    }
    picture::ExportContent content = contentOf(game.history(), *solver.finding());
    content.shownMoves = game.timeline()->waits() ? game.history().cursor() : 0;
    QStringList message{game.doubts()};
    if (solver.verdict() != Solver::Verdict::Shortest &&
        solver.verdict() != Solver::Verdict::Reveal) {
        message << solver.headline() << game.undoAdvice()->text() << game.unsolvableHelp()->text();
    }
    message.removeAll(QString{});
    QJsonObject state{{u"message"_s, message.join(u'\n')}};
    m_askedIn.reset();
    if (solver.verdict() == Solver::Verdict::Reveal) {
        m_askedIn = game.history();
        const auto& end = std::get<sort::Position>(m_askedIn->positionAfter(m_askedIn->length()));
        state[u"question"] = questionAbout(end);
        state[u"choices"] = jsonOf(choicesFor(content.puzzle, end), withUsualLooks(content.puzzle));
    }
    publish(state, content);
}

void PhoneLink::publish(const QJsonObject& state,
                        const std::optional<picture::ExportContent>& content) {
    if (!isActive()) {
        return;
    }
    m_idle.start();
    const picture::Options options = m_sort.asOnBoard({});
    m_drawing.start([=, this, kept = m_page](const Job::Ticket&) {
        return [this, state, page = content ? picture::pageOf(*content, options) : kept] {
            m_page = page;
            m_link->publish(state, page);
        };
    });
}

} // namespace marblewise::app
