#pragma once

#include "puzzle/level.h"

#include <QVariantMap>

/// An unfinished edit on disk. It need not be a valid puzzle, so it cannot be a saved game.
namespace marblewise::storage {

struct UnfinishedEdit {
    puzzle::Puzzle draft;
    QVariantMap typing; ///< What else its editor needs to go on where it stopped.
    puzzle::Context context;
};

Result<UnfinishedEdit> loadDraft(const QString& path);
std::optional<Problem> saveDraft(const QString& path, const UnfinishedEdit& edit);

/// The first release kept these fields among its settings.
std::optional<puzzle::Puzzle> draftFrom(const QStringList& fields);

} // namespace marblewise::storage
