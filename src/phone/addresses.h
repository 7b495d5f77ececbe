#pragma once

#include <QHostAddress>
#include <QNetworkInterface>

namespace marblewise::phone {

/// One of this computer's.
struct Address {
    QHostAddress ip;
    QString device;
    QNetworkInterface::InterfaceType type = QNetworkInterface::Unknown;
};

/// The likeliest to reach a phone first, and loopback last. `routes` is the text of Linux's
/// /proc/net/route, or empty.
QList<Address> byReach(QList<Address> addresses, const QString& routes);

/// Those of IPv4 that are up, in that order.
QList<Address> ownAddresses();

} // namespace marblewise::phone
