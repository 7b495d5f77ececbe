#include "app/engine.h"

#include "app/art_for_qml.h"
#include "app/workspace.h"

#include <QFont>
#include <QGuiApplication>
#include <QQmlEngine>
#include <QQuickStyle>

namespace marblewise::app {

using namespace Qt::StringLiterals;

void prepare(QQmlEngine& engine) {
    // The controls are drawn from our own theme; Basic is the style that allows it everywhere.
    if (QQuickStyle::name() != u"Basic"_s) {
        QQuickStyle::setStyle(u"Basic"_s);
    }
    QFont font = QGuiApplication::font();
    font.setFamilies({u"Inter"_s, font.family()});
    QGuiApplication::setFont(font);
    engine.addImportPath(u"qrc:/qt/qml"_s);
    installArt(engine);
}

Workspace& workspaceOf(QQmlEngine& engine) {
    return *engine.singletonInstance<Workspace*>(qmlTypeId("Marblewise.Model", 1, 0, "Workspace"));
}

} // namespace marblewise::app
