#pragma once

#include "app/play/editor.h"

namespace marblewise::app {

/// Enters a level the way one reads it off a phone: slot after slot, from a cursor.
class SortEditor : public marblewise::app::Editor {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A game has one")
    Q_PROPERTY(int tubeCount READ tubeCount WRITE setTubeCount NOTIFY changed)
    /// How many of the last tubes are meant to stay empty.
    Q_PROPERTY(int spareTubes READ spareTubes WRITE setSpareTubes NOTIFY changed)
    /// That of most tubes. Setting it resizes those.
    Q_PROPERTY(int capacity READ capacity WRITE setCapacity NOTIFY changed)
    Q_PROPERTY(int mostTubes MEMBER m_mostTubes CONSTANT)
    Q_PROPERTY(int mostSlots MEMBER m_mostSlots CONSTANT)
    Q_PROPERTY(int cursorTube READ cursorTube NOTIFY changed)
    Q_PROPERTY(int cursorSlot READ cursorSlot NOTIFY changed)
    /// For each colour of the palette, how many are left to place, or too many.
    Q_PROPERTY(QStringList leftToPlace READ leftToPlace NOTIFY changed)
    /// The only colour that can fill the remaining slots, or empty.
    Q_PROPERTY(QString lastColour READ lastColour NOTIFY changed)
    /// The colours whose counts the problem speaks of.
    Q_PROPERTY(QStringList suspects READ suspects NOTIFY changed)
    /// The marks of the tube at the cursor, each as in the notation: "fixed", "only.R".
    Q_PROPERTY(QStringList cursorMarks READ cursorMarks NOTIFY changed)

public:
    SortEditor(SceneModel& board, Timeline& timeline);

    /// Colours the slot at the cursor, and moves on to the next.
    Q_INVOKABLE void enter(const QString& symbol);
    Q_INVOKABLE void backspace();
    Q_INVOKABLE void moveCursor(int tube, int slot);
    /// A slot above the tube's balls means the first free one.
    Q_INVOKABLE void paint(const QString& symbol, int tube, int slot);
    /// Tries the other colours of the level in turn: those that are short first, then the most
    /// alike.
    Q_INVOKABLE void correct(int tube, int slot);
    Q_INVOKABLE void fillWithLastColour();
    Q_INVOKABLE void resizeTube(int tube, int capacity);
    Q_INVOKABLE void removeTube(int tube);
    /// Gives the tube at the cursor a mark, or takes it away if it has it.
    Q_INVOKABLE void toggleMark(const QString& notation);
    Q_INVOKABLE void removeMarks() { setMarks({}); }
    void setMarks(const sort::Marks& marks);
    void clear() override;

    sort::Position level() const;
    void setRules(sort::Rule rule, sort::Goal goal);

    int tubeCount() const { return static_cast<int>(draft().holders.size()); }
    void setTubeCount(int count);
    int spareTubes() const { return std::min(m_spareTubes, std::max(tubeCount() - 1, 0)); }
    void setSpareTubes(int count);
    int capacity() const;
    void setCapacity(int capacity);
    int cursorTube() const;
    int cursorSlot() const;
    QStringList palette() const override;
    QStringList leftToPlace() const;
    QString lastColour() const;
    QStringList suspects() const;
    QStringList cursorMarks() const;

private:
    Draft draftOf(const puzzle::Puzzle& puzzle) override;
    puzzle::Position positionOf(const Draft& draft) const override;
    int capacityOf(int holder) const override { return tubes()[holder].capacity; }
    Balls coloursInUse() const override;
    bool isUnderWay() const override;
    QVariantMap typing() const override;
    void restoreTyping(const QVariantMap& typing) override;
    int countOf(const QString& symbol) const;
    int slotsLeft() const;
    /// Without their balls.
    const std::vector<sort::Tube>& tubes() const {
        return std::get<sort::Position>(draft().shape).tubes;
    }
    static std::vector<sort::Tube>& tubesOf(Draft& draft) {
        return std::get<sort::Position>(draft.shape).tubes;
    }

    int m_mostTubes = sort::kMaxTubes;
    int m_mostSlots = sort::kMaxCapacity;
    bool m_cameWhole = false; ///< The draft was not typed from nothing.
    int m_spareTubes = 2;
    int m_cursorTube = 0;
    int m_cursorSlot = 0;
    /// As the last correction left it.
    puzzle::Piece m_corrected{puzzle::kAnyPiece, Colour::Hidden};
    Balls m_corrections; ///< The colours that it runs through.
};

} // namespace marblewise::app
