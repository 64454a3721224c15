package fetch

import (
	"errors"
	"net"
	"net/http"
	"net/netip"
	"slices"
	"syscall"

	"letopis/internal/diag"
)

// A site's pages may come from a stranger's pull request, and what fetch reads is published.
// So a page must not be able to point fetch at the machine or the network that it runs on.

// ErrNotPublic refuses a connection.
var ErrNotPublic = errors.New("the address is not public")

// transport checks each address as it connects, which is after the name is resolved and
// again after every redirect. A proxy would connect unchecked, so it is used only where
// nothing is refused anyway.
func (w Web) transport() *http.Transport {
	const longestHeaders = 256 << 10
	t := &http.Transport{DisableKeepAlives: true, MaxResponseHeaderBytes: longestHeaders}
	if w.AllowLocal {
		t.Proxy = http.ProxyFromEnvironment
		return t
	}
	t.DialContext = (&net.Dialer{Control: refuseLocal}).DialContext
	return t
}

// A refusedAddress is ErrNotPublic with its next step.
type refusedAddress struct{ diag.Problem }

func (r refusedAddress) Unwrap() []error { return []error{r.Problem, ErrNotPublic} }

func refuseLocal(_, address string, _ syscall.RawConn) error {
	target, err := netip.ParseAddrPort(address)
	if err == nil && isPublic(target.Addr()) {
		return nil
	}
	return refusedAddress{diag.Failure("the page is at "+address+", which is not a public address",
		"if you mean to quote a page on this machine or your own network, run `letopis fetch --allow-local`")}
}

var (
	// globalIPv6 is all that is assigned for the internet.
	globalIPv6 = netip.MustParsePrefix("2000::/3")
	// translated is how a network with only IPv6 reaches the IPv4 address in the last four bytes.
	translated = netip.MustParsePrefix("64:ff9b::/96")
	// reserved holds the special ranges that package netip takes for global ones.
	reserved = []netip.Prefix{
		netip.MustParsePrefix("0.0.0.0/8"),       // this network
		netip.MustParsePrefix("100.64.0.0/10"),   // a carrier's or a cloud's own
		netip.MustParsePrefix("192.0.0.0/24"),    // protocol assignments
		netip.MustParsePrefix("192.0.2.0/24"),    // documentation
		netip.MustParsePrefix("192.88.99.0/24"),  // relays into IPv6
		netip.MustParsePrefix("198.18.0.0/15"),   // benchmarks
		netip.MustParsePrefix("198.51.100.0/24"), // documentation
		netip.MustParsePrefix("203.0.113.0/24"),  // documentation
		netip.MustParsePrefix("240.0.0.0/4"),     // future use
		netip.MustParsePrefix("2001::/23"),       // protocol assignments, and tunnels to any IPv4 address
		netip.MustParsePrefix("2001:db8::/32"),   // documentation
		netip.MustParsePrefix("2002::/16"),       // tunnels to any IPv4 address
		netip.MustParsePrefix("3fff::/20"),       // documentation
	}
)

func isPublic(ip netip.Addr) bool {
	ip = ip.Unmap()
	if translated.Contains(ip) {
		ip = netip.AddrFrom4([4]byte(ip.AsSlice()[12:]))
	}
	return ip.IsGlobalUnicast() && !ip.IsPrivate() && (ip.Is4() || globalIPv6.Contains(ip)) &&
		!slices.ContainsFunc(reserved, func(p netip.Prefix) bool { return p.Contains(ip) })
}
