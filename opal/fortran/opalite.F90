! All that a program uses. The modules behind this one are not for it.
module opalite
    use opalite_errors
    use opalite_runtime
    use opalite_profile
    use opalite_checkpoint
    use opalite_regions
    use opalite_identity
    use opalite_stored
#ifdef OPL_HAS_MPI
    use opalite_mpi
#endif
    implicit none (type, external)
    private :: mca_error, failure, report, to_c, from_c, from_c_pointer, c_truth, to_c_truth, runtime_handle, text
    private :: checkpoint_state, state_of, opener, open_by, name_call, call_with_name
end module
