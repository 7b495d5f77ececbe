#pragma once

#include <QString>

#include <filesystem>

namespace marblewise::storage {

/// A hidden name for a file or folder that is not finished yet. What has it goes with this object.
class Scratch {
public:
    explicit Scratch(const std::filesystem::path& folder);
    ~Scratch();
    Q_DISABLE_COPY_MOVE(Scratch)

    const std::filesystem::path& path() const { return m_path; }
    void keep() { m_isKept = true; }

    /// Qt lets a lack of memory end the process, from its own threads and its destructors. This
    /// makes that an error with exit status 1, which leaves no scratch behind.
    static void cleanUpOnTerminate();

private:
    std::filesystem::path m_path;
    bool m_isKept = false;
};

} // namespace marblewise::storage
