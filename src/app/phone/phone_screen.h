#pragma once

#include "app/play/games.h"
#include "app/sort/sort_game.h"

#include <QJsonArray>
#include <QJsonObject>

namespace marblewise::app {

/// What stands round the phone's board at one moment, in the terms of resources/phone/link.js,
/// and what each control does. It only reads the window's models, and keeps nothing of its own.
class PhoneScreen {
    Q_DECLARE_TR_FUNCTIONS(PhoneScreen)

public:
    using Act = std::function<void()>;

    void showGame(Game& game);
    void showQuestion(SortGame& game);
    /// A level that is being checked or edited, perhaps with the cell at the editor's cursor open.
    void showDraft(SortGame& game, const QList<int>& doubtfulPieces, bool hasCellOpen);
    void showNews(Notice& notice);

    void set(const char* field, const QJsonValue& value) { m_json[QLatin1String{field}] = value; }
    const QJsonObject& json() const { return m_json; }
    /// Null unless a control of this screen has that name.
    Act actNamed(const QString& name) const { return m_acts.value(name); }

private:
    QJsonObject control(const QString& name, const QString& label, Act act, bool isMain = false);
    /// Unless the label is empty.
    void offer(const char* list, const QString& name, const QString& label, Act act,
               bool isMain = false);
    void append(const char* list, const QJsonValue& value);
    void addPicker(const char* list, const QString& label, const QJsonArray& options, bool isList);
    QJsonArray counts(const QString& name, int most, int chosen,
                      const std::function<void(int)>& act);
    void addRulePicker(const char* list, SortGame& game);
    void addChoices(const QList<ColourChoice>& choices, const puzzle::Puzzle& level,
                    const std::function<void(const QString&)>& choose);
    void showCell(SortEditor& editor);

    QJsonObject m_json;
    QHash<QString, Act> m_acts;
};

} // namespace marblewise::app
