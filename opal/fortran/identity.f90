! What makes a run the same computation, as in <opalite/checkpoint.h>.
module opalite_identity
    use, intrinsic :: iso_c_binding
    use opalite_checkpoint
    use opalite_errors
    use opalite_memory
    implicit none (type, external)
    private
    public :: opl_checkpoint_identify, opl_checkpoint_identify_as, opl_checkpoint_identify_file

    procedure(name_call), bind(c, name='opl_checkpoint_identify_file') :: c_identify_file

    interface
        subroutine c_identify(checkpoint, data, size) bind(c, name='opl_checkpoint_identify')
            import
            type(c_ptr), value :: checkpoint, data
            integer(c_size_t), value :: size
        end subroutine

        subroutine c_identify_as(checkpoint, name, data, size) bind(c, name='opl_checkpoint_identify_as')
            import
            type(c_ptr), value :: checkpoint, data
            character(kind=c_char), intent(in) :: name(*)
            integer(c_size_t), value :: size
        end subroutine
    end interface

contains

    subroutine opl_checkpoint_identify(checkpoint, data, stat, errmsg) bind(c, name='')
        type(opl_checkpoint), intent(in) :: checkpoint
        type(*), dimension(..), target, intent(in) :: data
        integer(c_int), intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        type(checkpoint_state), pointer :: state
        type(mca_error) :: error
        integer(c_int) :: status
        type(memory) :: found
        status = state_of(checkpoint, state, error)
        if (status == MCA_OK) status = locate(to_c('the identity'), data, found, error)
        if (status == MCA_OK) call c_identify(state%handle, found%data, found%size)
        call report(status, error, stat, errmsg)
    end subroutine

    subroutine opl_checkpoint_identify_as(checkpoint, name, data, stat, errmsg) bind(c, name='')
        type(opl_checkpoint), intent(in) :: checkpoint
        character(*), intent(in) :: name
        type(*), dimension(..), target, intent(in) :: data
        integer(c_int), intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        type(checkpoint_state), pointer :: state
        type(mca_error) :: error
        integer(c_int) :: status
        type(memory) :: found
        status = state_of(checkpoint, state, error)
        if (status == MCA_OK) status = locate(to_c(name), data, found, error)
        if (status == MCA_OK) call c_identify_as(state%handle, to_c(name), found%data, found%size)
        call report(status, error, stat, errmsg)
    end subroutine

    subroutine opl_checkpoint_identify_file(checkpoint, path, stat, errmsg)
        type(opl_checkpoint), intent(in) :: checkpoint
        character(*), intent(in) :: path
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        call call_with_name(c_identify_file, checkpoint, path, stat, errmsg)
    end subroutine
end module
