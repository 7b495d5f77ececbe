#pragma once

class QQmlEngine;

namespace marblewise::app {

class Workspace;

/// Readies an engine for the Marblewise module, in the program and in tests.
void prepare(QQmlEngine& engine);

Workspace& workspaceOf(QQmlEngine& engine);

} // namespace marblewise::app
