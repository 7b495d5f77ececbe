#include "judge/submissions.h"

#include "judge/text.h"
#include "storage/file_names.h"
#include "words/problems.h"

#include <algorithm>

namespace marblewise::judge {
namespace {

namespace fs = std::filesystem;

void addSubmissions(const QString& path, const QString& root,
                    std::vector<Submission>& submissions) {
    const std::size_t before = submissions.size();
    std::error_code error;
    for (fs::directory_iterator entry{storage::nativePath(path), error};
         entry != fs::directory_iterator{}; entry.increment(error)) {
        const QString name = storage::nameFromBytes(entry->path().filename().string());
        const QString inner = path.endsWith(u'/') ? path + name : path + u'/' + name;
        if (name.startsWith(u'.') || name == u"__MACOSX" || name == u"__pycache__") {
            continue;
        }
        if (is_directory(entry->symlink_status(error))) {
            addSubmissions(inner, root, submissions);
        } else {
            submissions.push_back({.file = inner, .folder = root});
        }
    }
    if (submissions.size() == before && path != root) {
        submissions.push_back({.file = path, .folder = root});
    }
}

} // namespace

Result<std::vector<Submission>, QString> submissionsAt(const QString& path) {
    if (!storage::exists(path)) {
        return words::describe(Problem{Problem::Code::NoSuchFile, {storage::bytesOfName(path)}});
    }
    if (storage::typeOfFile(path) != fs::file_type::directory) {
        return std::vector{Submission{path}};
    }
    std::vector<Submission> submissions;
    addSubmissions(path, path, submissions);
    std::ranges::sort(submissions, {}, &Submission::file);
    if (submissions.empty()) {
        return Judge::tr("“%1” holds no file, or cannot be read.").arg(path);
    }
    return submissions;
}

} // namespace marblewise::judge
