#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

#include <functional>

namespace marblewise::app {

/// The news that floats beside the board, perhaps with one thing to do about it.
class Notice : public QObject {
    Q_OBJECT
    QML_NAMED_ELEMENT(Notice)
    QML_UNCREATABLE("The workspace has one")
    Q_PROPERTY(QString text READ text NOTIFY changed)
    Q_PROPERTY(Kind kind READ kind NOTIFY changed)
    Q_PROPERTY(QStringList offers READ offers NOTIFY changed)

public:
    enum class Kind { Passing, Lasting, Error };
    Q_ENUM(Kind)

    struct Offer {
        QString label;
        std::function<void()> act;
    };

    void show(Kind kind, const QString& text, std::vector<Offer> offers = {});
    std::function<void(const QString&)> showingErrors() {
        return [this](const QString& text) { show(Kind::Error, text); };
    }
    /// Goes on from what is shown.
    void add(const QString& text, const std::vector<Offer>& offers = {});
    Q_INVOKABLE void take(int offer);
    Q_INVOKABLE void dismiss();

    QString text() const { return m_text; }
    Kind kind() const { return m_kind; }
    QStringList offers() const;

Q_SIGNALS:
    void changed();

private:
    QString m_text;
    Kind m_kind = Kind::Passing;
    std::vector<Offer> m_offers;
};

} // namespace marblewise::app
