ACLOCAL_AMFLAGS = -I m4
EXTRA_DIST = README.md autogen.sh check.sh
AM_CFLAGS = $(OPALITE_CFLAGS)

bin_PROGRAMS = yourname-host
yourname_host_SOURCES = host.c interface.h
yourname_host_CPPFLAGS = -DHOST_COMPONENTS='"$(componentdir)"' -DHOST_CONFIG='"$(sysconfdir)"'
yourname_host_LDADD = $(OPALITE_LIBS)

componentdir = $(libdir)/yourname
component_LTLIBRARIES = mca_yourname_plain.la mca_yourname_loud.la
mca_yourname_plain_la_SOURCES = plain.c
mca_yourname_plain_la_LDFLAGS = -module $(OPALITE_COMPONENT_LDFLAGS)
mca_yourname_loud_la_SOURCES = loud.c
mca_yourname_loud_la_LDFLAGS = -module $(OPALITE_COMPONENT_LDFLAGS)

TESTS = check.sh
