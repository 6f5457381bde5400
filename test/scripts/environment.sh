# shellcheck shell=sh
# Sourced before every test: this build's libraries, and none of the user's settings.
for variable in $(env | sed -n 's/^\(OPALITE_[A-Za-z0-9_]*\|SLURM_[A-Z_]*\|PMIX*_RANK\|NO_COLOR\)=.*/\1/p'); do
    unset "$variable"
done
export LD_LIBRARY_PATH="$BUILD/lib/.libs" HOME=/nonexistent LC_ALL=C
# MPI stays on this host: shared memory and loopback.
export OMPI_ALLOW_RUN_AS_ROOT=1 OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1 OMPI_MCA_rmaps_base_oversubscribe=1 \
    OMPI_MCA_btl=self,vader OMPI_MCA_pml=ob1 OMPI_MCA_osc=sm,pt2pt OMPI_MCA_oob_tcp_if_include=lo \
    OMPI_MCA_odls_base_sigkill_timeout=0 OMPI_MCA_btl_vader_single_copy_mechanism=none \
    UCX_TLS=self,sm HYDRA_LAUNCHER=fork HYDRA_IFACE=lo
