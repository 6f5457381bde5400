ACLOCAL_AMFLAGS = -I m4
EXTRA_DIST = README.md autogen.sh

component_LTLIBRARIES = mca_yourframework_yourname.la
mca_yourframework_yourname_la_SOURCES = yourname.c
mca_yourframework_yourname_la_CPPFLAGS = yourcflags
mca_yourframework_yourname_la_CFLAGS = $(OPALITE_CFLAGS)
mca_yourframework_yourname_la_LIBADD = $(OPALITE_LIBS)
mca_yourframework_yourname_la_LIBADD += yourlibs
mca_yourframework_yourname_la_LDFLAGS = -module $(OPALITE_COMPONENT_LDFLAGS)

check-local: mca_yourframework_yourname.la
	$(OPALITE_TOOL) selftest --isolated .libs/mca_yourframework_yourname.so
