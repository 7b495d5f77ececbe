#include "app/phone/phone_screen.h"

#include "app/sort/sort_colours.h"
#include "sort/counts.h"
#include "sort/notation.h"
#include "words/verdicts.h"

namespace marblewise::app {
namespace {

using namespace Qt::StringLiterals;

QString linesOf(QStringList texts) {
    texts.removeAll(QString{});
    return texts.join(u'\n');
}

/// No mark, and then each single one that a tube of this level could have.
std::vector<sort::Marks> marksOnOffer(const sort::Position& level) {
    using enum sort::Mark::Kind;
    std::vector<sort::Marks> all{{}, {{Locked}}, {{Spare}}, {{Fixed}}};
    for (const sort::Mark::Kind kind : {Until, Only}) {
        for (const auto [colour, count] : talliesOf(level)) {
            if (colour != Colour::Hidden) {
                all.push_back({sort::Mark::of(kind, colour)});
            }
        }
    }
    for (int tubes = 1; tubes < level.tubeCount(); ++tubes) {
        all.push_back({{After, tubes}});
    }
    return all;
}

} // namespace

QJsonObject PhoneScreen::control(const QString& name, const QString& label, Act act, bool isMain) {
    m_acts[name] = std::move(act);
    return {{u"act"_s, name}, {u"label"_s, label}, {u"isMain"_s, isMain}};
}

void PhoneScreen::append(const char* list, const QJsonValue& value) {
    set(list, m_json[QLatin1String{list}].toArray() + value);
}

void PhoneScreen::offer(const char* list, const QString& name, const QString& label, Act act,
                        bool isMain) {
    if (!label.isEmpty()) {
        append(list, control(name, label, std::move(act), isMain));
    }
}

void PhoneScreen::addPicker(const char* list, const QString& label, const QJsonArray& options,
                            bool isList) {
    if (options.size() > 1) {
        append(list,
               QJsonObject{{u"label"_s, label}, {u"options"_s, options}, {u"isList"_s, isList}});
    }
}

QJsonArray PhoneScreen::counts(const QString& name, int most, int chosen,
                               const std::function<void(int)>& act) {
    QJsonArray options;
    for (int count = 1; count <= most; ++count) {
        options += control(u"%1 %2"_s.arg(name).arg(count), QString::number(count),
                           std::bind_front(act, count), count == chosen);
    }
    return options;
}

void PhoneScreen::addRulePicker(const char* list, SortGame& game) {
    using enum sort::Rule;
    QJsonArray options;
    for (const sort::Rule rule : {Ball, Run, Pour, Drain}) {
        const auto choose = [&game, rule] {
            game.setRule(static_cast<int>(rule));
            if (!game.editor()->isActive()) {
                game.solve();
            }
        };
        options += control(u"rule "_s + QString::fromStdString(notationOf(rule)),
                           words::nameOf(rule), choose, static_cast<int>(rule) == game.rule());
    }
    addPicker(list, tr("Move rule"), options, true);
}

void PhoneScreen::addChoices(const QList<ColourChoice>& choices, const puzzle::Puzzle& level,
                             const std::function<void(const QString&)>& choose) {
    const puzzle::Looks looks = withUsualLooks(level);
    for (const ColourChoice& choice : choices) {
        const QColor fill = art::styleOf(*colourNamed(choice.symbol), looks).fill;
        QJsonObject json = control(u"colour "_s + choice.symbol, choice.label,
                                   std::bind_front(choose, choice.symbol));
        json[u"name"] = choice.name;
        json[u"fill"] = fill.name();
        json[u"ink"] = art::inkOn(fill).name();
        json[u"isOwn"] = choice.isSeen;
        json[u"isPossible"] = choice.isPossible;
        append("choices", json);
    }
}

void PhoneScreen::showGame(Game& game) {
    Solver& solver = *game.solver();
    UnsolvableHelp& help = *game.unsolvableHelp();
    const puzzle::History& history = game.history();
    const bool isWon = puzzle::isWon(history.position());
    const bool isAtEnd = history.cursor() == history.length();
    set("title", isWon ? tr("Solved") : solver.headline());
    const bool isAtFirstMove = solver.finding() && history.cursor() == solver.finding()->from;
    set("message",
        linesOf({history.cursor() == 0 ? game.doubts() : QString{},
                 isAtFirstMove && !isAtEnd && solver.verdict() != Solver::Verdict::Reveal &&
                         solver.offeredLength() == 0
                     ? solver.headline()
                     : QString{},
                 game.undoAdvice()->text(), help.text()}));
    offer(
        "offers", u"undo"_s, game.undoAdvice()->label(), [&game] { game.undoAdvice()->take(); },
        true);
    offer(
        "offers", u"restart"_s, help.restartLabel(), [&game] { game.solveFromStart(); },
        game.undoAdvice()->label().isEmpty());
    offer("offers", u"help"_s, help.helpLabel(), [&help] { help.addHelp(); });
    if (isAtFirstMove && solver.offeredLength() > 0) {
        offer("offers", u"shorter"_s,
              tr("Switch to a solution in %1").arg(words::moveCount(solver.offeredLength())),
              [&solver] { solver.acceptOffer(); });
    }
    if (isAtEnd && solver.canKeepSearching() && !isWon) {
        offer("offers", u"search"_s, tr("Keep searching"), [&solver] { solver.keepSearching(); });
    }
    if (isAtEnd && !isWon && !solver.finding() && !questionIn(history)) {
        offer("offers", u"solve"_s, tr("Solve"), [&game] { game.solve(); }, true);
    }
    if (history.cursor() > 0) {
        offer("menu", u"start"_s, tr("Back to move 1"), [&game] { game.solveFromStart(); });
    }
    if (game.changesSinceLoad() > 0) {
        offer("menu", u"unchange"_s, tr("Take back the last change"), [&game] { game.undoLoad(); });
    }
    if (game.hasEarlierGame()) {
        offer("menu", u"earlier"_s, tr("Back to the earlier game"),
              [&game] { game.backToEarlierGame(); });
    }
}

void PhoneScreen::showQuestion(SortGame& game) {
    BallQuestion& question = *game.question();
    offer("menu", u"fix"_s, tr("Fix the level"), [&game] { game.editor()->begin(); });
    addRulePicker("menuPickers", game);
    set("hasAnswers", question.hasAnswers());
    const auto place = question.place();
    if (!place) {
        return;
    }
    set("title", question.text());
    set("holder", place->tube);
    append("rings", QJsonArray{place->tube, place->slot, u"chosen"_s});
    addPicker("pickers", tr("Poured"),
              counts(u"poured"_s, question.mostCarried(), question.carried(),
                     std::bind_front(&BallQuestion::setCarried, &question)),
              question.mostCarried() > 4);
    addPicker("pickers", tr("Newly in view"),
              counts(u"shown"_s, question.mostShown(), question.shown(),
                     std::bind_front(&BallQuestion::setShown, &question)),
              question.mostShown() > 4);
    addChoices(question.choices(), game.history().puzzle(),
               std::bind_front(&BallQuestion::choose, &question));
    if (question.canCancel()) {
        offer("offers", u"cancel"_s, tr("Cancel"), [&question] { question.follow(); });
    }
}

void PhoneScreen::showDraft(SortGame& game, const QList<int>& doubtfulPieces, bool hasCellOpen) {
    SortEditor& editor = *game.editor();
    set("isDraft", true);
    for (const sort::Place place : placesIn(editor.level())) {
        if (doubtfulPieces.contains(editor.pieces()[place.tube][place.slot].id)) {
            append("rings", QJsonArray{place.tube, place.slot, u"doubted"_s});
        }
    }
    if (hasCellOpen) {
        showCell(editor);
        return;
    }
    const QString problem = editor.problemText();
    set("title", problem.isEmpty() ? tr("Is this your level?") : tr("It does not add up"));
    set("message", linesOf({problem, game.doubts(), tr("Tap a cell to correct it or its tube.")}));
    if (game.mayContinue()) {
        offer("offers", u"continue"_s, tr("It is the level that I was playing"),
              [&game] { game.continueGame(); });
    }
    const auto accept = [&game] {
        game.acceptReading();
        game.solve();
    };
    if (problem.isEmpty()) {
        offer("offers", u"accept"_s,
              game.mayContinue() ? tr("It is new: solve it") : tr("It is right: solve it"), accept,
              true);
    }
    offer("offers", u"cancel"_s, tr("Cancel"), [&editor] { editor.cancel(); });
    addRulePicker("pickers", game);
    addPicker("pickers", tr("Tubes"),
              counts(u"tubes"_s, std::min(editor.tubeCount() + 4, sort::kMaxTubes),
                     editor.tubeCount(), std::bind_front(&SortEditor::setTubeCount, &editor)),
              true);
}

void PhoneScreen::showCell(SortEditor& editor) {
    const sort::Position level = editor.level();
    const sort::Place place{editor.cursorTube(), editor.cursorSlot()};
    const sort::Tube& tube = level.tubes[place.tube];
    set("title", tr("Tube %1, cell %2").arg(place.tube + 1).arg(place.slot + 1));
    set("holder", place.tube);
    append("rings", QJsonArray{place.tube, place.slot, u"chosen"_s});
    const QString hidden = symbolText(Colour::Hidden);
    addChoices(choicesFor(editor.draftPuzzle(), {-1, -1}) << ColourChoice{.symbol = hidden,
                                                                          .label = hidden,
                                                                          .name = tr("hidden"),
                                                                          .isPossible = true},
               editor.draftPuzzle(), [&editor, place](const QString& symbol) {
                   editor.paint(symbol, place.tube, place.slot);
               });
    if (level.hasBallAt(place)) {
        offer("offers", u"empty"_s, tr("Empty the cell"),
              [&editor, id = editor.pieces()[place.tube][place.slot].id] { editor.remove(id); });
    }
    offer("offers", u"close"_s, tr("Cancel"), [] {});
    std::vector<sort::Marks> offered = marksOnOffer(level);
    if (std::ranges::count(offered, tube.marks) == 0) {
        offered.push_back(tube.marks);
    }
    QJsonArray options;
    for (const sort::Marks& marks : offered) {
        options += control(
            u"marks "_s + QString::fromStdString(notationOf(marks)),
            marks.empty() ? tr("plain") : words::describe(marks, editor.looks()),
            [&editor, marks] { editor.setMarks(marks); }, marks == tube.marks);
    }
    addPicker("pickers", tr("Tube"), options, true);
    addPicker("pickers", tr("Slots"),
              counts(u"slots"_s, sort::kMaxCapacity, tube.capacity,
                     std::bind_front(&SortEditor::resizeTube, &editor, place.tube)),
              true);
}

void PhoneScreen::showNews(Notice& notice) {
    set("news", notice.text());
    const QStringList labels = notice.offers();
    for (int index = 0; index < labels.size(); ++index) {
        offer("offers", u"news %1"_s.arg(index), labels[index],
              [&notice, index] { notice.take(index); });
    }
}

} // namespace marblewise::app
