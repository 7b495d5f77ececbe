#include "storage/scratch.h"

#include "base/failure.h"
#include "words/problems.h"

#include <QRandomGenerator>

#include <cstdio>
#include <cstdlib>
#include <mutex>
#include <set>

namespace marblewise::storage {
namespace {

std::recursive_mutex mutex;
std::set<const Scratch*> living;

void erase(const Scratch& scratch) {
    std::error_code ignored;
    failureOf([&] { remove_all(scratch.path(), ignored); });
}

} // namespace

Scratch::Scratch(const std::filesystem::path& folder)
    : m_path{folder / (".marblewise-" + std::to_string(QRandomGenerator::system()->generate64()))} {
    const std::scoped_lock lock{mutex};
    living.insert(this);
}

Scratch::~Scratch() {
    const std::scoped_lock lock{mutex};
    living.erase(this);
    if (!m_isKept) {
        erase(*this);
    }
}

void Scratch::cleanUpOnTerminate() {
    // Worded now, as there may be no room for that later.
    static const std::string message = words::describe({Problem::Code::OutOfMemory}).toStdString();
    static const std::terminate_handler usual = std::set_terminate([] {
        mutex.lock();
        std::ranges::for_each(living, [](const Scratch* scratch) { erase(*scratch); });
        // Qt's threads terminate after their handler has ended, with no exception to look at.
        const std::exception_ptr thrown = std::current_exception();
        if (thrown && failureOf([&] { std::rethrow_exception(thrown); })->code !=
                          Problem::Code::OutOfMemory) {
            usual();
        }
        std::fprintf(stderr, "%s\n", message.c_str());
        std::_Exit(1);
    });
}

} // namespace marblewise::storage
