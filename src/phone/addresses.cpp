#include "phone/addresses.h"

#include <QFile>
#include <QRegularExpression>

namespace marblewise::phone {

using namespace Qt::StringLiterals;

QList<Address> byReach(QList<Address> addresses, const QString& routes) {
    // Containers, virtual machines and tunnels. A VPN may even hold the default route.
    static const QRegularExpression virtualDevice{
        u"^(docker|br-|veth|virbr|vmnet|vbox|lx[cd]|incus|cni|podman|flannel|bridge\\d|u?tun|tap|"
        u"wg|"
        u"zt|tailscale)|vEthernet|VirtualBox|VMware"_s};
    std::ranges::stable_sort(addresses, {}, [&](const Address& address) {
        return std::tuple{address.ip.isLoopback(), address.device.contains(virtualDevice),
                          !routes.contains(u"\n%1\t00000000\t"_s.arg(address.device)),
                          address.type != QNetworkInterface::Wifi,
                          address.type != QNetworkInterface::Ethernet};
    });
    return addresses;
}

QList<Address> ownAddresses() {
    QList<Address> addresses;
    for (const QNetworkInterface& device : QNetworkInterface::allInterfaces()) {
        for (const QNetworkAddressEntry& entry : device.addressEntries()) {
            if (device.flags().testFlag(QNetworkInterface::IsRunning) &&
                entry.ip().protocol() == QAbstractSocket::IPv4Protocol) {
                addresses += {entry.ip(), device.humanReadableName(), device.type()};
            }
        }
    }
    QFile routes{u"/proc/net/route"_s};
    return byReach(addresses,
                   routes.open(QFile::ReadOnly) ? QString::fromUtf8(routes.readAll()) : QString{});
}

} // namespace marblewise::phone
