#pragma once

#include <QString>

// A class that is no QObject gets tr() like this, in any namespace:
//
//     struct Verdicts {
//         Q_DECLARE_TR_FUNCTIONS(Verdicts)
//     };
//
// The macro's argument is the bare name of the class. With a qualified name, or another one,
// lupdate files some strings under a context that is never looked up. After a change to any text,
// run `packaging/dev translate`: until then a new "%n move(s)" shows its brackets.

namespace marblewise::words {

/// Makes tr() speak a language such as "en" or "zh_CN", or the system's if empty, in place of the
/// one installed before. What has no translation is in English, with its proper plural forms.
///
/// Call it on the main thread, once there is a QCoreApplication.
void installLanguage(const QString& language = {});

} // namespace marblewise::words
