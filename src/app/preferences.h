#pragma once

#include "app/files/data_errors.h"
#include "picture/export_content.h"

#include <QObject>
#include <QVariantMap>
#include <QtQml/qqmlregistration.h>

#include <chrono>

namespace marblewise::app {

/// What the user has chosen. Every writable property is kept in the settings under its own name.
class Preferences : public QObject {
    Q_OBJECT
    QML_NAMED_ELEMENT(Preferences)
    QML_UNCREATABLE("The workspace has one")
    Q_PROPERTY(Appearance appearance MEMBER m_appearance NOTIFY lookChanged)
    Q_PROPERTY(bool dark READ isDark NOTIFY lookChanged)
    Q_PROPERTY(bool reducedMotion MEMBER m_reducedMotion NOTIFY lookChanged)
    Q_PROPERTY(bool symbols MEMBER m_symbols NOTIFY lookChanged)
    Q_PROPERTY(bool muted MEMBER m_muted NOTIFY soundChanged)
    /// In per cent.
    Q_PROPERTY(int volume MEMBER m_volume NOTIFY soundChanged)
    Q_PROPERTY(bool welcomed MEMBER m_welcomed NOTIFY windowChanged)
    /// Such as "es"; empty for the system's.
    Q_PROPERTY(QString language MEMBER m_language NOTIFY languageChanged)
    /// Off, it overrides the three below, and hides all else that gives an answer away unasked.
    Q_PROPERTY(bool spoilers MEMBER m_spoilers NOTIFY adviceChanged)
    Q_PROPERTY(bool liveVerdict MEMBER m_liveVerdict NOTIFY adviceChanged)
    Q_PROPERTY(bool liveVerdictInPlay MEMBER m_liveVerdictInPlay NOTIFY adviceChanged)
    Q_PROPERTY(bool moveMap MEMBER m_moveMap NOTIFY adviceChanged)
    Q_PROPERTY(double speed MEMBER m_speed NOTIFY paceChanged)
    Q_PROPERTY(int searchSeconds MEMBER m_searchSeconds NOTIFY paceChanged)
    Q_PROPERTY(int shownGame MEMBER m_shownGame NOTIFY boardChanged)
    Q_PROPERTY(int sortRule MEMBER m_sortRule NOTIFY boardChanged)
    Q_PROPERTY(int windowWidth MEMBER m_windowWidth NOTIFY windowChanged)
    Q_PROPERTY(int windowHeight MEMBER m_windowHeight NOTIFY windowChanged)
    Q_PROPERTY(bool windowMaximized MEMBER m_windowMaximized NOTIFY windowChanged)
    /// The numbers are those of the enums in picture/.
    Q_PROPERTY(int exportKind MEMBER m_exportKind NOTIFY exportOptionsChanged)
    Q_PROPERTY(int exportFormat MEMBER m_exportFormat NOTIFY exportOptionsChanged)
    Q_PROPERTY(int exportGround MEMBER m_exportGround NOTIFY exportOptionsChanged)
    Q_PROPERTY(int exportPaper MEMBER m_exportPaper NOTIFY exportOptionsChanged)
    Q_PROPERTY(double exportScale MEMBER m_exportScale NOTIFY exportOptionsChanged)
    Q_PROPERTY(int exportPace MEMBER m_exportPace NOTIFY exportOptionsChanged)
    Q_PROPERTY(QString exportTitle MEMBER m_exportTitle NOTIFY exportOptionsChanged)

public:
    enum class Appearance { System, Light, Dark };
    Q_ENUM(Appearance)

    explicit Preferences(DataErrors& errors);

    bool isDark() const;
    QString language() const { return m_language; }
    bool showsSpoilers() const { return m_spoilers; }
    /// From 0 to 1, as an amplitude.
    double loudness() const;
    double speed() const { return m_speed; }
    std::chrono::seconds searchTime() const;
    puzzle::Game shownGame() const;
    void setShownGame(puzzle::Game game) { setProperty("shownGame", static_cast<int>(game)); }
    sort::Rule rule() const;
    void setRule(sort::Rule rule) { setProperty("sortRule", static_cast<int>(rule)); }
    picture::Options exportOptions() const;
    void setExportKind(picture::Kind kind) { setProperty("exportKind", static_cast<int>(kind)); }
    void setExportFormat(int format) { setProperty("exportFormat", format); }

Q_SIGNALS:
    void lookChanged();
    void soundChanged();
    void languageChanged();
    void adviceChanged();
    void paceChanged();
    void boardChanged();
    void windowChanged();
    void exportOptionsChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private Q_SLOTS:
    void saveChanges();

private:
    DataErrors& m_errors;
    QVariantMap m_saved;
    Appearance m_appearance = Appearance::System;
    bool m_reducedMotion = false;
    bool m_symbols = true;
    bool m_muted = false;
    int m_volume = 70;
    bool m_welcomed = false;
    QString m_language;
    bool m_spoilers = true;
    bool m_liveVerdict = true;
    bool m_liveVerdictInPlay = false;
    bool m_moveMap = false;
    double m_speed = 1;
    int m_searchSeconds = 10;
    int m_shownGame = 0;
    int m_sortRule = 0;
    int m_windowWidth = 1180;
    int m_windowHeight = 740;
    bool m_windowMaximized = false;
    int m_exportKind = 0;
    int m_exportFormat = 0;
    int m_exportGround = 0;
    int m_exportPaper = 0;
    double m_exportScale = 1;
    int m_exportPace = static_cast<int>(picture::Options{}.pace.count());
    QString m_exportTitle;
};

} // namespace marblewise::app
