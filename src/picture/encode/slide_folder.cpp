#include "picture/encode/slide_folder.h"

#include "picture/kinds.h"
#include "storage/scratch.h"

#include <QScopeGuard>

#include <fstream>

namespace marblewise::picture {
namespace {

namespace fs = std::filesystem;
using storage::nativePath;

struct Renaming {
    QString slide; ///< Its place in the folder, for a message.
    fs::path from;
    fs::path to;
};

} // namespace

SlideFolder::SlideFolder(const QString& path, Format format)
    : m_folder{path}, m_ending{endingOf(format)} {}

QString SlideFolder::nameOf(int slide) const {
    return QString::asprintf("slide-%03d.", slide + 1) + m_ending;
}

QString SlideFolder::pathOf(int slide) const {
    return m_folder + (m_folder.endsWith(u'/') ? "" : "/") + nameOf(slide);
}

QByteArray SlideFolder::signatureOf(int slide) const {
    return "Marblewise " + nameOf(slide).toLatin1();
}

bool SlideFolder::displaces(int slide, int count) const {
    constexpr int kHeadBytes = 128;
    const fs::path path = nativePath(pathOf(slide));
    std::error_code ignored;
    const fs::file_status status = symlink_status(path, ignored);
    if (slide < count || !is_regular_file(status)) {
        return slide < count && exists(status);
    }
    QByteArray head(kHeadBytes, '\0');
    std::ifstream{path, std::ios::binary}.read(head.data(), kHeadBytes);
    return head.contains(signatureOf(slide));
}

std::vector<QString> SlideFolder::filesFor(int count) const {
    std::vector<QString> files;
    for (int slide = 0; slide < kMostSlides; ++slide) {
        if (slide < count || displaces(slide, count)) {
            files.push_back(pathOf(slide));
        }
    }
    return files;
}

std::optional<Problem> SlideFolder::replace(int count, const Writer& write) const {
    for (const QString& file : filesFor(count)) {
        if (auto problem = storage::whyNotReplaceable(file)) {
            return problem;
        }
    }
    std::error_code error;
    const bool isNew = create_directory(nativePath(m_folder), error);
    if (error) {
        return storage::cannotWrite(m_folder, error);
    }
    const auto removeIfEmpty = qScopeGuard([&] {
        if (isNew) {
            fs::remove(nativePath(m_folder), error);
        }
    });
    return writeAndSwap(count, write);
}

std::optional<Problem> SlideFolder::writeAndSwap(int count, const Writer& write) const {
    // Inside the folder, so that no renaming crosses file systems.
    storage::Scratch scratch{nativePath(m_folder)};
    const QString inScratch =
        m_folder + u'/' + QString::fromStdString(scratch.path().filename().string()) + u'/';
    std::error_code error;
    if (!create_directory(scratch.path(), error)) {
        return storage::cannotWrite(m_folder, error);
    }
    std::vector<Renaming> plan;
    for (int slide = 0; slide < kMostSlides; ++slide) {
        const QString place = pathOf(slide);
        const QString fresh = inScratch + nameOf(slide);
        if (displaces(slide, count)) {
            plan.push_back({place, nativePath(place), nativePath(fresh + ".old")});
        }
        if (slide < count) {
            if (auto problem = write(fresh, slide)) {
                return problem;
            }
            plan.push_back({place, nativePath(fresh), nativePath(place)});
        }
    }
    for (auto next = plan.begin(); next != plan.end(); ++next) {
        rename(next->from, next->to, error);
        if (!error) {
            continue;
        }
        Problem problem = storage::cannotWrite(next->slide, error);
        for (auto done = std::make_reverse_iterator(next); done != plan.rend(); ++done) {
            rename(done->to, done->from, error);
            if (error) {
                scratch.keep(); // It may hold the only copy of an old slide.
            }
        }
        return problem;
    }
    storage::syncFolder(nativePath(m_folder));
    return std::nullopt;
}

} // namespace marblewise::picture
