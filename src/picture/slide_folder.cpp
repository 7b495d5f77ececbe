#include "picture/slide_folder.h"

#include "picture/kinds.h"

#include <QCoreApplication>
#include <QTemporaryDir>

namespace marblewise::picture {
namespace {

struct Folder {
    Q_DECLARE_TR_FUNCTIONS(Folder)
};

struct Renaming {
    QString from;
    QString to;
};

} // namespace

SlideFolder::SlideFolder(const QString& path, Format format)
    : m_folder{path}, m_ending{endingOf(format)} {}

QString SlideFolder::nameOf(int slide) const {
    return QString::asprintf("slide-%03d.", slide + 1) + m_ending;
}

QStringList SlideFolder::oldNames() const {
    QStringList names =
        m_folder.entryList({QStringLiteral("slide-[0-9][0-9][0-9].") + m_ending},
                           QDir::Files | QDir::System | QDir::CaseSensitive, QDir::Name);
    names.removeAll(nameOf(-1)); // No export writes a slide 0.
    return names;
}

std::vector<QString> SlideFolder::filesFor(int count) const {
    QStringList names;
    for (int slide = 0; slide < count; ++slide) {
        names += nameOf(slide);
    }
    names += oldNames();
    names.removeDuplicates();
    std::vector<QString> files;
    for (const QString& name : names) {
        files.push_back(m_folder.filePath(name));
    }
    return files;
}

std::optional<QString> SlideFolder::replace(int count, const Writer& write) const {
    const bool isNew = !m_folder.exists();
    if (isNew && !QDir{}.mkdir(m_folder.path())) {
        return Folder::tr("the folder cannot be made.");
    }
    auto failure = stageAndSwap(count, write);
    if (failure && isNew) {
        QDir{}.rmdir(m_folder.path());
    }
    return failure;
}

std::optional<QString> SlideFolder::stageAndSwap(int count, const Writer& write) const {
    // Inside the folder, so that no renaming crosses file systems.
    QTemporaryDir stage{m_folder.absoluteFilePath(QStringLiteral(".slides-XXXXXX"))};
    if (!stage.isValid()) {
        return stage.errorString();
    }
    for (int slide = 0; slide < count; ++slide) {
        if (auto failure = write(stage.filePath(nameOf(slide)), slide)) {
            return failure;
        }
    }
    std::vector<Renaming> plan;
    for (const QString& name : oldNames()) {
        plan.push_back({m_folder.filePath(name), stage.filePath(QStringLiteral("old-") + name)});
    }
    for (int slide = 0; slide < count; ++slide) {
        plan.push_back({stage.filePath(nameOf(slide)), m_folder.filePath(nameOf(slide))});
    }
    for (auto next = plan.begin(); next != plan.end(); ++next) {
        if (QDir{}.rename(next->from, next->to)) {
            continue;
        }
        for (auto done = std::make_reverse_iterator(next); done != plan.rend(); ++done) {
            if (!QDir{}.rename(done->to, done->from)) {
                stage.setAutoRemove(false); // It may hold the only copy of an old slide.
            }
        }
        return Folder::tr("“%1” cannot be replaced.").arg(QFileInfo{next->from}.fileName());
    }
    return std::nullopt;
}

} // namespace marblewise::picture
